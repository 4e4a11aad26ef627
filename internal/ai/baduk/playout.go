package baduk

import (
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/surface"
)

const (
	// movesPerPoint bounds a playout, which superko does not.
	movesPerPoint = 3
	// largestSacrifice is the most stones that can be given up to spoil an eye.
	// A larger chain never puts itself in atari, and so keeps a seki.
	largestSacrifice = 5
)

// playout plays a field to its end, quickly and plausibly, and allocates nothing.
type playout struct {
	*field
	random game.SplitMix64
	// moves holds what finish played.
	moves []surface.Cell
	// choices is where the moves of one kind are gathered.
	choices []surface.Cell
}

func newPlayout(f *field, seed uint64) *playout {
	points := f.board.Len()
	return &playout{
		field: f.clone(), random: game.SplitMix64(seed),
		moves: make([]surface.Cell, 0, movesPerPoint*points), choices: make([]surface.Cell, 0, points+16),
	}
}

// below returns a random number under n, without the cost of a division.
func (p *playout) below(n int) int { return int(p.random.Uint64() >> 32 * uint64(n) >> 32) }

// finish plays what next chooses until both sides pass.
func (p *playout) finish(next func(*playout) surface.Cell) {
	for p.passes, p.moves = 0, p.moves[:0]; p.passes < 2 && len(p.moves) < cap(p.moves); {
		c := next(p)
		p.play(c)
		p.moves = append(p.moves, c)
	}
}

// plausibleMove answers the last move, by the first of several kinds of reply that applies, or else plays anywhere.
func (p *playout) plausibleMove() surface.Cell {
	p.choices = p.choices[:0]
	// Tactics are sometimes passed over, or playouts would always misjudge the same fights.
	luck := p.random.Uint64()
	if p.last != baduk.Pass {
		if luck&15 != 0 {
			p.gatherAtaris(p.last)
		}
		if len(p.choices) == 0 && p.taken >= 3 {
			p.gatherVitalPoint()
		}
		if len(p.choices) == 0 && luck>>4&15 != 0 {
			p.gatherLibertyFights()
		}
		if len(p.choices) == 0 && p.rings != nil {
			p.gatherShape(surface.Dir(luck>>16), surface.Dir(luck>>24)|1)
		}
	}
	if len(p.choices) == 0 && p.previous != baduk.Pass {
		p.gatherAtaris(p.previous)
	}
	if len(p.choices) > 0 {
		return p.choices[p.below(len(p.choices))]
	}
	return p.anyMove(true)
}

// gatherAtaris finds the captures and rescues of chains in atari on and beside c.
func (p *playout) gatherAtaris(c surface.Cell) {
	if p.At(c) != baduk.Empty && p.InAtari(c) {
		p.gatherAtari(c)
	}
	around := p.board.Neighbours(c)
	for i, n := range around {
		if p.At(n) != baduk.Empty && p.InAtari(n) && p.firstOfChain(around, i) {
			p.gatherAtari(n)
		}
	}
}

func (p *playout) gatherAtari(c surface.Cell) {
	if p.At(c) == p.toMove {
		p.choices = p.appendRescues(p.choices, c)
	} else if take := p.LastLiberty(c); take != p.ko {
		p.choices = append(p.choices, take)
	}
}

// gatherVitalPoint finds the point that stops the space just emptied from becoming two eyes.
func (p *playout) gatherVitalPoint() {
	if p.taken > largestSacrifice {
		return
	}
	space := p.Empties()[len(p.Empties())-p.taken:]
	for _, c := range space {
		reach := 0
		for _, n := range p.board.Neighbours(c) {
			if slices.Contains(space, n) {
				reach++
			}
		}
		if reach >= min(p.taken-1, 3) {
			p.choices = append(p.choices, c)
		}
	}
}

// gatherLibertyFights finds, for the chains of two liberties on and beside the
// last move, the liberty by which each would gain more.
func (p *playout) gatherLibertyFights() {
	p.gatherLibertyFight(p.last)
	around := p.board.Neighbours(p.last)
	for i, n := range around {
		if p.At(n) == p.toMove && p.firstOfChain(around, i) {
			p.gatherLibertyFight(n)
		}
	}
}

func (p *playout) gatherLibertyFight(chain surface.Cell) {
	first, second, two := p.TwoLiberties(chain)
	if two && p.frees(chain, first, second) && p.isSafe(first) {
		p.choices = append(p.choices, first)
	}
	if two && p.frees(chain, second, first) && p.isSafe(second) {
		p.choices = append(p.choices, second)
	}
}

// gatherShape finds one urgent point round the last move. Any odd stride visits them all.
func (p *playout) gatherShape(first, stride surface.Dir) {
	ring := &p.rings[p.last]
	for i := range surface.Dirs {
		if c := ring.points[(first+i*stride)%surface.Dirs]; p.At(c) == baduk.Empty && p.isUrgent(c) && p.isSafe(c) {
			p.choices = append(p.choices, c)
			return
		}
	}
}

func (p *playout) isSafe(c surface.Cell) bool {
	return c != p.ko && !p.IsSelfAtari(c, p.toMove) && !p.isEye(c)
}

// anyMove draws evenly from the moves that fill no eye, or passes. If careful, it
// puts more than one stone in atari only as a last resort.
func (p *playout) anyMove(careful bool) surface.Cell {
	sacrifice := baduk.Pass
	for pool, copied := p.Empties(), false; len(pool) > 0; pool = pool[:len(pool)-1] {
		i := p.below(len(pool))
		if c := pool[i]; !p.isEye(c) && p.allows(c) {
			if !careful {
				return c
			}
			if stones := p.selfAtari(c); stones <= 1 {
				return c
			} else if stones <= largestSacrifice {
				sacrifice = c
			}
		}
		if !copied {
			pool, copied = append(p.choices[:0], pool...), true
		}
		pool[i] = pool[len(pool)-1]
	}
	return sacrifice
}

// signs counts a point for Black as 1 and for White as -1.
var signs = [baduk.White + 1]int32{baduk.Black: 1, baduk.White: -1}

// count returns Black's lead in area, and adds who holds each point to a survey.
func (p *playout) count(s *survey) (lead int) {
	s.playouts++
	for c := range s.sums {
		sign := signs[p.holder(surface.Cell(c))]
		s.sums[c] += sign
		lead += int(sign)
	}
	return lead
}
