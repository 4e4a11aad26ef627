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
	threats  threats
	patterns patterns
	mover    side
	hash     uint64
	keys     [][2]uint64 // by point, then side
	turnKey  uint64
}

// newPosition draws its hash keys from seed, and so the evaluation's jitter too.
func newPosition(setup Setup, seed uint64) *position {
	random := game.SplitMix64(seed)
	p := &position{
		threats:  newThreats(setup.Board),
		patterns: newPatterns(geometryOf(setup.Board)),
		keys:     make([][2]uint64, setup.Board.Len()),
		hash:     random.Uint64(),
		turnKey:  random.Uint64(),
	}
	for c := range p.keys {
		p.keys[c] = [2]uint64{random.Uint64(), random.Uint64()}
	}
	for owner, stones := range setup.bySide() {
		for _, c := range stones {
			p.place(side(owner), c)
		}
	}
	return p
}

func (p *position) place(s side, c surface.Cell) {
	p.threats.place(s, c)
	p.patterns.place(s, c, p.threats.taken)
	p.hash ^= p.keys[c][s&1]
}

// play puts the mover's stone on the empty point c.
func (p *position) play(c surface.Cell) {
	p.place(p.mover, c)
	p.pass()
}

// undo takes back c, which must be the last move.
func (p *position) undo(c surface.Cell) {
	p.pass()
	p.hash ^= p.keys[c][p.mover&1]
	p.patterns.lift()
	p.threats.lift(p.mover, c)
}

// pass hands the move over. It is its own inverse.
func (p *position) pass() {
	p.mover = p.mover.other()
	p.hash ^= p.turnKey
}

// arsenals returns the mover's threats and the opponent's.
func (p *position) arsenals() (own, other *arsenal) {
	return p.threats.of(p.mover), p.threats.of(p.mover.other())
}

// Weights of the evaluation and of move ordering.
const (
	initiative = 22  // in sixteenths: prospects are worth more to the side that can use them first
	tempo      = 560 // the worth of the move itself
	jitter     = 64  // the spread of the seeded noise that decides between near-equal moves
	ownWeight  = 16  // in a move's urgency, the weight of what it makes
	foeWeight  = 10  // and of what it spoils
)

// evaluate guesses the score for the mover.
func (p *position) evaluate() int {
	own, other := int(p.patterns.total[p.mover&1]), int(p.patterns.total[p.mover.other()&1])
	score := own*initiative/16 - other + tempo + int(p.hash%jitter) - jitter/2
	return max(-search.MaxGuess, min(score, search.MaxGuess))
}

// urgency guesses how good a move is from what it makes and what it spoils.
func (at *prospect) urgency(mover side) int {
	return ownWeight*int(at.worth[mover&1]) + foeWeight*int(at.worth[mover.other()&1])
}
