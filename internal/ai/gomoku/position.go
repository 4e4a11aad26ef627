package gomoku

import (
	"slices"

	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/internal/ai/search"
	"github.com/tabletope/tabletope/surface"
)

// Setup is a position to move in. It need not be one that alternating play can
// reach, but its stones must stand on different points of the board.
type Setup struct {
	Board *rules.Board
	// Own are the stones of the side to move, and Other its opponent's.
	Own, Other []surface.Cell
}

func setupOf(view any) (Setup, error) {
	v, ok := view.(rules.View)
	if !ok {
		return Setup{}, game.Refuse("bad_view", "a gomoku player cannot read a view of type %T", view)
	}
	p, err := v.Position()
	if err != nil {
		return Setup{}, err
	}
	setup := Setup{Board: p.Board()}
	for _, c := range p.Moves() {
		if p.At(c) == p.ToMove() {
			setup.Own = append(setup.Own, c)
		} else {
			setup.Other = append(setup.Other, c)
		}
	}
	return setup, nil
}

// Over reports whether either side has five or the board is full.
func (s Setup) Over() bool {
	tallies := make([]tally, len(s.Board.Sets()))
	for owner, stones := range s.bySide() {
		for _, c := range stones {
			for _, set := range s.Board.SetsThrough(c) {
				tallies[set] += side(owner).oneStone()
			}
		}
	}
	return len(s.Own)+len(s.Other) == s.Board.Len() ||
		slices.Contains(tallies, 5*side(0).oneStone()) || slices.Contains(tallies, 5*side(1).oneStone())
}

func (s Setup) bySide() [2][]surface.Cell { return [2][]surface.Cell{s.Own, s.Other} }

// position is a setup in the form that the search plays on.
type position struct {
	threats threats
	// patterns lag behind until they are wanted, which many nodes never do: see look.
	patterns patterns
	path     []surface.Cell // the moves since the setup, with NoCell for a pass
	seen     int            // how many of them the patterns have
	mover    side
	hash     uint64
	keys     [][2]uint64 // by point, then side
	turnKey  uint64
	history  [2][]int32 // by side, then point: see recall
	appeals  []int32    // by point: see rank
}

// newPosition draws its hash keys from seed, and so the evaluation's jitter too.
func newPosition(setup Setup, m *model, seed uint64) *position {
	random, points := game.SplitMix64(seed), setup.Board.Len()
	p := &position{
		threats:  newThreats(setup.Board),
		patterns: newPatterns(geometryOf(setup.Board), m),
		keys:     make([][2]uint64, points),
		history:  [2][]int32{make([]int32, points), make([]int32, points)},
		appeals:  make([]int32, points),
		hash:     random.Uint64(),
		turnKey:  random.Uint64(),
	}
	for c := range p.keys {
		p.keys[c] = [2]uint64{random.Uint64(), random.Uint64()}
	}
	for owner, stones := range setup.bySide() {
		for _, c := range stones {
			p.threats.place(side(owner), c)
			p.patterns.place(side(owner), c)
			p.hash ^= p.keys[c][owner]
		}
	}
	return p
}

// play puts the mover's stone on the empty point c, or passes if c is NoCell.
func (p *position) play(c surface.Cell) {
	if c != surface.NoCell {
		p.threats.place(p.mover, c)
		p.hash ^= p.keys[c][p.mover&1]
	}
	p.path = append(p.path, c)
	p.mover, p.hash = p.mover.other(), p.hash^p.turnKey
}

// undo takes back the last move or pass.
func (p *position) undo() {
	last := len(p.path) - 1
	p.mover, p.hash = p.mover.other(), p.hash^p.turnKey
	if c := p.path[last]; c != surface.NoCell {
		p.hash ^= p.keys[c][p.mover&1]
		p.threats.lift(p.mover, c)
		if p.seen > last {
			p.patterns.lift()
		}
	}
	p.path, p.seen = p.path[:last], min(p.seen, last)
}

// look brings the patterns up to date, and returns them.
func (p *position) look() *patterns {
	for ; p.seen < len(p.path); p.seen++ {
		if c := p.path[p.seen]; c != surface.NoCell {
			p.patterns.save()
			p.patterns.place(side(p.seen&1), c)
		}
	}
	return &p.patterns
}

// arsenals returns the mover's threats and the opponent's.
func (p *position) arsenals() (own, other *arsenal) {
	return p.threats.of(p.mover), p.threats.of(p.mover.other())
}

// jitter is the spread of the seeded noise that decides between near-equal moves.
const jitter = 32

// evaluate guesses the score for the mover.
func (p *position) evaluate() int {
	score := p.look().value(p.mover) + int(p.hash%jitter) - jitter/2
	return max(-search.MaxGuess, min(score, search.MaxGuess))
}
