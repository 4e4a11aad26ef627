package cli

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/gomoku"
)

func newPerftCommand(catalogue game.Catalogue) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "perft --depth N FILE",
		Short: "Count the sequences of legal actions from a position",
		Long: `Perft counts the sequences of exactly N legal actions from the end of a record, to
check and time the move generator. It uses one thread and no hash table, and counts
the last ply in bulk.`,
		Example: `  tabletope perft --depth 3 game.json`,
		Args:    oneFile,
	}
	depth := cmd.Flags().Int("depth", 0, "the number of actions in a sequence (required)")
	out := newReporter(cmd)
	cmd.RunE = func(cmd *cobra.Command, files []string) error {
		if !cmd.Flags().Changed("depth") || *depth < 0 {
			return errors.New("perft needs --depth, a whole number from 0")
		}
		p, err := loadGame(cmd, catalogue, files[0])
		if err != nil {
			return err
		}
		began := time.Now()
		nodes, err := perft(cmd, p, *depth)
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

func perft(cmd *cobra.Command, p *game.Playthrough, depth int) (int64, error) {
	view, ok := p.View(game.NoSeat).(gomoku.View)
	switch {
	case !ok:
		return 0, fmt.Errorf("%s has no perft, as its legal actions are too many to list", p.Definition().Name)
	case depth == 0:
		return 1, nil
	case p.Turn().Result != nil:
		return 0, nil
	}
	position, err := view.Position()
	if err != nil {
		return 0, err
	}
	return countFromRoot(cmd, position, depth)
}

// searchable is the fast path that a game's concrete position offers.
type searchable[Move any] interface {
	AppendMoves(dst []Move) []Move
	Make(Move)
	Unmake()
}

func countFromRoot[Move any](cmd *cobra.Command, position searchable[Move], depth int) (int64, error) {
	moves := position.AppendMoves(nil)
	var done atomic.Int64
	defer showProgress(cmd.ErrOrStderr(), "counting", int64(len(moves)), done.Load).stop()
	c := counter[Move]{position: position}
	var nodes int64
	for _, move := range moves {
		nodes += c.countAfter(cmd.Context(), move, depth-1)
		done.Add(1)
	}
	return nodes, cmd.Context().Err()
}

type counter[Move any] struct {
	position searchable[Move]
	stack    []Move // the moves of every ply being visited
}

func (c *counter[Move]) countAfter(ctx context.Context, move Move, depth int) (nodes int64) {
	if depth == 0 {
		return 1
	}
	base := len(c.stack)
	c.position.Make(move)
	c.stack = c.position.AppendMoves(c.stack)
	if moves := c.stack[base:]; depth == 1 {
		nodes = int64(len(moves))
	} else if ctx.Err() == nil {
		for _, next := range moves {
			nodes += c.countAfter(ctx, next, depth-1)
		}
	}
	c.position.Unmake()
	c.stack = c.stack[:base]
	return nodes
}
