package cli

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/notation"
	"github.com/tabletope/tabletope/internal/roster"
	"github.com/tabletope/tabletope/players"
)

func newAnalyseCommand(catalogue game.Catalogue) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "analyse FILE",
		Aliases: []string{"analyze"},
		Short:   "Search for the best action, or review a whole game",
		Long: `Analyse searches the position at the end of a record, at full strength, until the
first limit is met. With --nodes and no --time there is no time limit, and on one
thread the answer is then the same on every machine. In Go, nodes are playouts, and
the score is the mover's chance, with a little for the margin: from -1000 for a sure
and heavy loss to 1000.

With --review it goes over the whole game instead, finished or not, and gives each
side's chances, the mistakes and the turning point. Then --nodes is the work for each
position in the first pass, and there is no limit of time.`,
		Example: `  tabletope analyse game.json
  tabletope analyse --time 10s --threads 4 game.json
  tabletope analyse --nodes 1000000 --json game.json
  tabletope analyse --review game.pgn`,
		Args: oneFile,
	}
	var limits game.Limits
	cmd.Flags().DurationVar(&limits.Time, "time", time.Second, "search for this long, such as 500ms or 2m")
	cmd.Flags().Int64Var(&limits.Nodes, "nodes", 0, "search this many positions")
	cmd.Flags().IntVar(&limits.Threads, "threads", 1, "search with this many threads")
	whole := cmd.Flags().Bool("review", false, "review every move of the game")
	cmd.MarkFlagsMutuallyExclusive("review", "time")
	cmd.MarkFlagsMutuallyExclusive("review", "threads")
	out := newReporter(cmd)
	cmd.RunE = func(cmd *cobra.Command, files []string) error {
		if err := checkRange("threads", limits.Threads, roster.MaxThreads); err != nil {
			return err
		}
		byNodes := cmd.Flags().Changed("nodes")
		switch {
		case limits.Time <= 0:
			return errors.New("--time must be more than zero; for no time limit, give --nodes alone")
		case byNodes && limits.Nodes < 1:
			return errors.New("--nodes must be at least 1")
		case *whole && limits.Nodes > maxReviewNodes:
			return fmt.Errorf("with --review, --nodes must be at most %d", maxReviewNodes)
		case byNodes && !cmd.Flags().Changed("time"):
			limits.Time = 0
		}
		g, err := loadGame(cmd, catalogue, files[0])
		if err != nil {
			return err
		}
		p := g.replayed
		if *whole {
			found, err := reviewGame(cmd, p, limits.Nodes)
			if err != nil {
				return err
			}
			return out.print(found)
		}
		if err := needTurns(p.Definition()); err != nil {
			return err
		}
		if p.Turn().Result != nil {
			return fmt.Errorf("%v: the game is over, so there is nothing to analyse: %s; --review goes over its moves", place{file: files[0]}, standing(p))
		}
		found, err := analyse(cmd, p, limits)
		if err != nil {
			return err
		}
		return out.print(found)
	}
	return cmd
}

func analyse(cmd *cobra.Command, p *game.Playthrough, limits game.Limits) (analysisReport, error) {
	analyser, err := players.NewAnalyser(p.Definition().Name, p.Record().Seed)
	if err != nil {
		return analysisReport{}, err
	}
	total, began := int64(limits.Time), time.Now()
	if total == 0 {
		total = unknownTotal
	}
	defer showProgress(cmd.ErrOrStderr(), "searching", total, func() int64 { return int64(time.Since(began)) }).stop()
	seat := p.Turn().Seats[0]
	a, err := analyser.Analyse(cmd.Context(), p.View(seat), limits)
	return analysisReport{
		Action: a.Action, Score: a.Score, Depth: a.Depth, Nodes: a.Nodes, Seconds: time.Since(began).Seconds(), Line: a.Line,
		mover: p.Seats()[seat], winIn: a.WinIn, written: notation.Line(p, a.Line),
	}, err
}

type analysisReport struct {
	Action  string   `json:"action"`
	Score   int      `json:"score"`
	Depth   int      `json:"depth"`
	Nodes   int64    `json:"nodes"`
	Seconds float64  `json:"seconds"`
	Line    []string `json:"line"`

	mover   string
	winIn   int
	written []string
}

func (r analysisReport) String() string {
	verdict := fmt.Sprintf("%+d for %s", r.Score, r.mover)
	switch {
	case r.winIn > 0:
		verdict = r.mover + " wins in " + plural(r.winIn, "ply", "plies")
	case r.winIn < 0:
		verdict = r.mover + " loses in " + plural(-r.winIn, "ply", "plies")
	}
	return fmt.Sprintf("best    %s\nscore   %s\nline    %s\nsearch  depth %d, %d nodes, %.2f s",
		r.written[0], verdict, strings.Join(r.written, " "), r.Depth, r.Nodes, r.Seconds)
}
