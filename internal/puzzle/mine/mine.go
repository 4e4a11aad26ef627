// Package mine finds puzzles in games that the computer plays against itself.
package mine

import (
	"context"
	"fmt"
	"hash/fnv"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/internal/puzzle"
	"github.com/tabletope/tabletope/surface"
)

const (
	// batch is the number of games that look for the same grades. It is fixed, so that the number of cores changes nothing.
	batch = 16
	// gomokuSize suits a phone and a printed page, and brings every line near a seam.
	gomokuSize = 9
)

// Settings decide which puzzles are found.
type Settings struct {
	Seed uint64
	// Each is the number of puzzles wanted of each grade, and Games the most games to play for them.
	Each, Games int
	// Nodes bounds the proof of one puzzle.
	Nodes int64
}

// Board is a game on a surface that has seams.
type Board struct {
	Game    *game.Definition
	Surface string
}

func (b Board) String() string { return b.Game.Name + " on " + b.Surface }

// Boards returns those of a game and a surface, where "" stands for all.
func Boards(games game.Catalogue, gameName, surfaceName string) (boards []Board) {
	for _, d := range games {
		if !slices.Contains([]string{gomoku.Name, chess.Name, shogi.Name}, d.Name) || gameName != "" && gameName != d.Name {
			continue
		}
		option := d.Options[slices.IndexFunc(d.Options, func(o game.Option) bool { return o.Name == "surface" })]
		for _, name := range option.Choices {
			if name != surface.Plane && (surfaceName == "" || surfaceName == name) {
				boards = append(boards, Board{d, name})
			}
		}
	}
	return boards
}

// Mine returns the board's puzzles, at most one from a game, and the number of
// games played. It calls progress with the number of puzzles so far.
func (b Board) Mine(ctx context.Context, s Settings, progress func(found int)) (found []puzzle.Puzzle, played int, err error) {
	var wanted quota
	for i := range wanted {
		wanted[i] = s.Each
	}
	for played < s.Games && wanted != (quota{}) {
		finds := make([][]puzzle.Puzzle, min(batch, s.Games-played))
		group, ctx := errgroup.WithContext(ctx)
		group.SetLimit(runtime.GOMAXPROCS(0))
		for i := range finds {
			group.Go(func() (err error) {
				finds[i], err = b.prospect(ctx, b.seedOf(s.Seed, played+i), wanted, s.Nodes)
				return err
			})
		}
		if err := group.Wait(); err != nil {
			return nil, played, err
		}
		for _, ofGame := range finds {
			found = wanted.take(found, ofGame)
		}
		played += len(finds)
		progress(len(found))
	}
	return found, played, nil
}

// seedOf gives a board the same games whichever others are mined with it.
func (b Board) seedOf(seed uint64, number int) uint64 {
	hash := fnv.New64a()
	_, _ = fmt.Fprintln(hash, seed, b.Game.Name, b.Surface, number) // a hash takes all
	return hash.Sum64()
}

// quota is the number of puzzles still wanted, from grade 1.
type quota [puzzle.Grades]int

// take adds to found the hardest of one game's puzzles that is wanted and is like no other.
func (q *quota) take(found, ofGame []puzzle.Puzzle) []puzzle.Puzzle {
	slices.SortStableFunc(ofGame, func(a, b puzzle.Puzzle) int { return b.Grade - a.Grade })
	for _, p := range ofGame {
		if q[p.Grade-1] > 0 && !slices.ContainsFunc(found, func(other puzzle.Puzzle) bool { return alike(p, other) }) {
			q[p.Grade-1]--
			return append(found, p)
		}
	}
	return found
}

// alike reports whether two solutions begin and end with the same moves, as the same trap in an opening would.
func alike(a, b puzzle.Puzzle) bool {
	return a.Solution[0] == b.Solution[0] && a.Solution[len(a.Solution)-1] == b.Solution[len(b.Solution)-1]
}
