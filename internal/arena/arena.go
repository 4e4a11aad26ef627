// Package arena plays many seeded games between entrants, and rates them.
//
// A game is between two entrants, who take the seats alternately. So with four
// seats each has two, and equals still score a half.
package arena

import (
	"context"
	"iter"
	"maps"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/entrant"
)

// Plan is a tournament. Its games depend on all of it but Parallel and Journal.
type Plan struct {
	Rules    Rules
	Options  game.Options
	Entrants []entrant.Entrant
	Pairings []Pairing
	// Games is the number that each pairing plays.
	Games int
	// Seed is that of each pairing's first two games, and gives the later ones'.
	Seed uint64
	// Parallel is the most games to play at once.
	Parallel int
	// Opening, if set, gives the first actions of the games with a seed.
	Opening func(ctx context.Context, seed uint64) ([]string, error)
	// Journal, if set, keeps each game, and supplies those that it holds already.
	Journal *Journal
}

// Rules is what the arena must be told of a game.
type Rules struct {
	*game.Definition
	// Forfeit is the action that the record has for a seat that failed, if the game has one.
	Forfeit string
	// MaxTurns, if set, draws by agreement a game that has no limit of its own.
	MaxTurns int
	// Leaders, if set, returns the seats that share a drawn game. With more
	// than two seats, they may all be one entrant's, who has then won.
	Leaders func(*game.Playthrough) []game.Seat
}

// Pairing is two indices in [Plan.Entrants].
type Pairing [2]int

// Gauntlet pairs the first of n entrants with each of the others.
func Gauntlet(n int) []Pairing { return RoundRobin(n)[:n-1] }

// RoundRobin pairs each of n entrants with every other.
func RoundRobin(n int) (pairings []Pairing) {
	for first := range n {
		for second := first + 1; second < n; second++ {
			pairings = append(pairings, Pairing{first, second})
		}
	}
	return pairings
}

// Fixture is a game to be played. It is also the only game of a plan with its
// seed and its sides as the pairing, which is how it is repeated.
type Fixture struct {
	// Number counts the plan's games from 0.
	Number int
	// Sides has the entrant in the even seats, and then the one in the odd seats.
	Sides Pairing
	Seed  uint64
}

// fixtures goes round the pairings, so that a run cut short has covered them
// evenly. Each seed is played twice, with the sides swapped. An entrant that
// meets itself would only repeat the game, so its second has another seed.
func (p *Plan) fixtures() iter.Seq[Fixture] {
	return func(yield func(Fixture) bool) {
		seed, later := p.Seed, game.SplitMix64(p.Seed)
		for round := range p.Games {
			swapped := round % 2
			for i, pairing := range p.Pairings {
				fixture := Fixture{round*len(p.Pairings) + i, Pairing{pairing[swapped], pairing[1-swapped]}, seed}
				if swapped == 1 && p.Entrants[pairing[0]].Name == p.Entrants[pairing[1]].Name {
					fixture.Seed ^= game.MaxSeed
				}
				if !yield(fixture) {
					return
				}
			}
			if swapped == 1 {
				seed = later.Uint64() & game.MaxSeed
			}
		}
	}
}

// Run plays the games, and passes each to report, one at a time and in the
// plan's order. If ctx ends or a game cannot be held, it ends those under way,
// reports those that were finished, and returns the error. An error from report
// also ends the run.
func (p *Plan) Run(ctx context.Context, report func(*Game) error) error {
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(p.Parallel)
	inOrder := sorter{report: report, early: map[int]*Game{}}
	openings := book{plan: p}
	for fixture := range p.fixtures() {
		opening := openings.of(running, fixture.Seed)
		group.Go(func() error {
			played, err := p.hold(running, fixture, opening)
			if err != nil {
				return err
			}
			played.FromOpening = p.Opening != nil
			return inOrder.add(played)
		})
		if running.Err() != nil {
			break
		}
	}
	err := group.Wait()
	if failure := inOrder.flush(); failure != nil {
		return failure
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return err
}

// hold plays a game, unless the journal has it.
func (p *Plan) hold(ctx context.Context, fixture Fixture, opening func() ([]string, error)) (*Game, error) {
	if p.Journal != nil {
		if recalled, err := p.Journal.recall(p.Rules, fixture); recalled != nil || err != nil {
			return recalled, err
		}
	}
	actions, err := opening()
	if err != nil {
		return nil, err
	}
	played, err := p.play(ctx, fixture, actions)
	if err == nil && p.Journal != nil {
		err = p.Journal.keep(played)
	}
	return played, err
}

// book lets the games with one seed, which come together, share the search for their opening.
type book struct {
	plan    *Plan
	seed    uint64
	opening func() ([]string, error)
}

func (b *book) of(ctx context.Context, seed uint64) func() ([]string, error) {
	if b.plan.Opening == nil {
		return func() ([]string, error) { return nil, nil }
	}
	if b.opening == nil || b.seed != seed {
		b.seed, b.opening = seed, sync.OnceValues(func() ([]string, error) { return b.plan.Opening(ctx, seed) })
	}
	return b.opening
}

// sorter holds back a game until those before it have been reported.
type sorter struct {
	mu      sync.Mutex
	report  func(*Game) error
	early   map[int]*Game
	next    int
	failure error
}

func (s *sorter) add(played *Game) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	for s.early[played.Number] = played; s.early[s.next] != nil; s.next++ {
		s.release(s.next)
	}
	return s.failure
}

// flush reports the games that wait for ones that will never finish.
func (s *sorter) flush() error {
	for _, number := range slices.Sorted(maps.Keys(s.early)) {
		s.release(number)
	}
	return s.failure
}

func (s *sorter) release(number int) {
	if s.failure == nil {
		s.failure = s.report(s.early[number])
	}
	delete(s.early, number)
}
