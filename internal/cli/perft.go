package cli

import (
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/games/tessera"
	"github.com/tabletope/tabletope/internal/perft"
)

// maxPerftDepth keeps the recursion within the stack, in a game whose lines need never end.
const maxPerftDepth = 1000

func newPerftCommand(catalogue game.Catalogue) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "perft --depth N FILE",
		Short: "Count the sequences of legal actions from a position",
		Long: `Perft counts the sequences of exactly N legal actions from the end of a record, to
check and time the move generator. It uses one thread and no hash table, and counts
the last ply in bulk. Only having no move ends a sequence: repetition, the other
draws of chess and a resignation do not. In Go two passes end it, whatever the scoring.`,
		Example: `  tabletope perft --depth 3 game.json`,
		Args:    oneFile,
	}
	depth := cmd.Flags().Int("depth", 0, "the number of actions in a sequence (required)")
	out := newReporter(cmd)
	cmd.RunE = func(cmd *cobra.Command, files []string) error {
		if !cmd.Flags().Changed("depth") || *depth < 0 || *depth > maxPerftDepth {
			return fmt.Errorf("perft needs --depth, a whole number from 0 to %d", maxPerftDepth)
		}
		g, err := loadGame(cmd, catalogue, files[0])
		if err != nil {
			return err
		}
		began := time.Now()
		nodes, err := countSequences(cmd, g.replayed, *depth)
		if err != nil {
			return err
		}
		return out.print(perftReport{nodes, time.Since(began).Seconds()})
	}
	return cmd
}

type perftReport struct {
	Nodes   int64   `json:"nodes"`
	Seconds float64 `json:"seconds"`
}

func (r perftReport) String() string { return fmt.Sprintf("%d nodes in %.3f s", r.Nodes, r.Seconds) }

func countSequences(cmd *cobra.Command, p *game.Playthrough, depth int) (int64, error) {
	switch view := p.View(game.NoSeat).(type) {
	case gomoku.View:
		return countFromRoot(cmd, view.Position, depth)
	case shogi.View:
		return countFromRoot(cmd, view.Position, depth)
	case baduk.View:
		return countFromRoot(cmd, view.Position, depth)
	case chess.View:
		return countFromRoot(cmd, view.Position, depth)
	case tessera.View:
		return 0, errors.New("tessera has no perft, as the same three inputs are legal at every tick")
	}
	return 0, fmt.Errorf("%s has no perft, as its legal actions are too many to list", p.Definition().Name)
}

func countFromRoot[Position perft.Position[Move], Move any](cmd *cobra.Command, load func() (Position, error), depth int) (int64, error) {
	position, err := load()
	if err != nil || depth == 0 {
		return 1, err
	}
	moves := position.AppendMoves(nil)
	var done atomic.Int64
	defer showProgress(cmd.ErrOrStderr(), "counting", int64(len(moves)), done.Load).stop()
	var nodes int64
	for _, move := range moves {
		position.Make(move)
		nodes += perft.Count(cmd.Context(), position, depth-1)
		position.Unmake()
		done.Add(1)
	}
	return nodes, cmd.Context().Err()
}
