package train

import (
	"context"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/ai/policy"
)

// One move in this many is drawn evenly, so that a policy meets blunders and learns to punish them.
const exploreOneIn = 10

// example is a position that offers a choice, with the teacher's verdict.
type example struct {
	history []string
	moves   []policy.Move
}

// selfPlay returns the first so many examples of the games that a seed gives.
// Each game has a seed of its own, so it does not matter who plays it, or when.
func (b Board) selfPlay(ctx context.Context, seeds game.SplitMix64, wanted int, advance func()) ([]example, error) {
	var (
		mu    sync.Mutex // guards seeds and the rest
		games []*[]example
		found int
	)
	next := func() (*[]example, game.SplitMix64) {
		mu.Lock()
		defer mu.Unlock()
		if found >= wanted {
			return nil, 0
		}
		games = append(games, new([]example))
		return games[len(games)-1], game.SplitMix64(seeds.Uint64())
	}
	// keep reports whether the game's next example may still be among the first.
	keep := func(played *[]example, e example) bool {
		mu.Lock()
		defer mu.Unlock()
		*played = append(*played, e)
		if found++; found <= wanted {
			advance()
		}
		upToHere := found
		for i := len(games) - 1; games[i] != played; i-- {
			upToHere -= len(*games[i])
		}
		return upToHere < wanted
	}
	players, ctx := errgroup.WithContext(ctx)
	for range runtime.GOMAXPROCS(0) {
		players.Go(func() error {
			for played, random := next(); played != nil; played, random = next() {
				if err := b.play(ctx, random, func(e example) bool { return keep(played, e) }); err != nil {
					return err
				}
			}
			return nil
		})
	}
	if err := players.Wait(); err != nil {
		return nil, err
	}
	var examples []example
	for _, played := range games {
		examples = append(examples, *played...)
	}
	return examples[:wanted], nil
}

// play has the teacher play one game against itself, for as long as keep wants its examples.
func (b Board) play(ctx context.Context, random game.SplitMix64, keep func(example) bool) error {
	p, err := b.ground().after(nil)
	if err != nil {
		return err
	}
	var history []string
	for plies := b.Course().Plies; len(history) < plies && p.Turn().Result == nil; {
		if err := ctx.Err(); err != nil {
			return err
		}
		moves, err := b.Subject.Teach(ctx, moverView(p), random.Uint64())
		if err != nil {
			return err
		}
		if len(moves) > 1 && topShare(moves) > 0 && !keep(example{slices.Clip(history), moves}) {
			break
		}
		action := draw(&random, moves).Action
		if err := p.Apply(action); err != nil {
			return err
		}
		history = append(history, action)
	}
	return nil
}

func draw(random *game.SplitMix64, moves []policy.Move) policy.Move {
	if random.Below(exploreOneIn) == 0 || topShare(moves) == 0 {
		return moves[random.Below(len(moves))]
	}
	shares := make([]int, len(moves))
	for i, m := range moves {
		shares[i] = m.Share
	}
	return moves[policy.Draw(random, shares)]
}

func topShare(moves []policy.Move) (top int) {
	for _, m := range moves {
		top = max(top, m.Share)
	}
	return top
}
