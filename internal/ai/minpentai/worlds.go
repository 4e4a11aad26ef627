package minpentai

import (
	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/minpentai"
	"github.com/tabletope/tabletope/surface"
)

// What Seer assumes about the dark.
const (
	// lostPercent is the chance that a marked tower in the line of fire is gone already.
	lostPercent = 50
	// razedPercent is the chance that a tower never seen has been hit by a blind shot.
	razedPercent = 20
	// maxAmbition is the most squares that an opponent compares for a new tower.
	maxAmbition = 8
	// opportunistPercent is the share of worlds in which an opponent plays as Opportunist, not Planner.
	opportunistPercent = 35
)

// maxWallPercent bounds the chance of a wall on a side of a tower. Walls are
// bought with the points that towers leave over.
func maxWallPercent(r *rules.Rules) int {
	if r.TowersPerTurn*r.Costs.Tower < r.Points {
		return 70
	}
	return 15
}

// world is one way that things may stand: the dark filled in, and the
// opponents' placements for this turn chosen.
type world struct {
	position rules.Position
	replies  []rules.Placement
}

// imaginer invents worlds that agree with a view.
type imaginer struct {
	known, start *rules.Position
	board        *rules.Board
	rules        rules.Rules
	random       *game.SplitMix64
	// dark holds the squares out of sight on which nothing is known to stand.
	dark rules.Cells
	// lost holds the marked towers that were in the line of fire, and so may be gone.
	lost rules.Cells
	// model stands in for an opponent, and belief is what that opponent would know.
	model   Player
	belief  rules.Position
	scratch []rules.Placement
}

func (m *imaginer) begin(d *draft) {
	m.known, m.board, m.rules, m.random = d.position, d.board, d.rules, d.random
	m.start = d.board.Start()
	sight := m.known.Sight(me)
	m.dark, m.lost = rules.Cells{}, rules.Cells{}
	for c := range m.known.Sight(game.NoSeat).Without(sight).All() {
		if kind, _ := m.known.At(c); kind == rules.Empty {
			m.dark.Add(c)
		}
	}
	for c := range d.targets.Without(sight).All() {
		for heading := range surface.Dirs {
			if from, _ := d.firingSquare(c, heading, d.rules.Interval); from != surface.NoCell {
				m.lost.Add(c)
			}
		}
	}
}

func (m *imaginer) chance(percent int) bool { return m.random.Below(100) < percent }

// imagine fills w with a new world.
func (m *imaginer) imagine(w *world) {
	w.position, w.replies = *m.known, w.replies[:0]
	dark := m.dark
	for seat := range game.Seat(m.rules.Seats) {
		if seat != me && !m.known.IsOut(seat) {
			m.populate(&w.position, seat, &dark)
		}
	}
	for seat := range game.Seat(m.rules.Seats) {
		if seat != me && w.position.Towers(seat) != (rules.Cells{}) {
			w.replies = m.appendReply(w.replies, &w.position, seat)
		}
	}
}

// populate gives a seat the towers and walls that it may have built in the dark.
func (m *imaginer) populate(p *rules.Position, seat game.Seat, dark *rules.Cells) {
	known := m.known.Towers(seat)
	for c := range known.And(m.lost).All() {
		if m.chance(lostPercent) {
			_ = p.Remove(m.board.Point(c)) // cannot fail on the board
		}
	}
	m.scratch = m.scratch[:0]
	for c := range m.grow(seat, *dark).All() {
		if !m.chance(razedPercent) {
			m.scratch = append(m.scratch, rules.Placement{Seat: seat, Cell: c, Kind: rules.Tower})
			dark.Remove(c)
		}
	}
	p.Make(m.scratch)

	m.scratch = m.scratch[:0]
	walled := m.random.Below(maxWallPercent(&m.rules) + 1)
	for tower := range p.Towers(seat).All() {
		for _, side := range wallSides(forwardOf(m.board, seat)) {
			if c := m.board.Next(tower, side); c != surface.NoCell && m.known.Steps() > 0 && dark.Has(c) && m.chance(walled) {
				m.scratch = append(m.scratch, rules.Placement{Seat: seat, Cell: c, Kind: rules.Square})
				dark.Remove(c)
			}
		}
	}
	p.Make(m.scratch)
}

// grow retells a seat's building turn by turn, each tower within reach of the
// earlier ones, and returns those that are not known already.
func (m *imaginer) grow(seat game.Seat, dark rules.Cells) (hidden rules.Cells) {
	unexplained := m.known.Towers(seat).Without(m.start.Towers(seat))
	reach := m.start.Sight(seat)
	// An opponent that takes the best of more squares spreads faster.
	ambition := 1 + m.random.Below(maxAmbition)
	for range m.known.Steps() / m.rules.Interval {
		room := reach
		for range m.rules.TowersPerTurn {
			c := anyOf(unexplained.And(room), m.random)
			if c != surface.NoCell {
				unexplained.Remove(c)
			} else if c = m.widest(room.And(dark), reach, ambition); c != surface.NoCell {
				hidden.Add(c)
				dark.Remove(c)
			} else {
				continue
			}
			reach = reach.Or(m.board.Near(c))
		}
	}
	return hidden
}

// widest returns, of a few random free squares, the one that lights the most new ones.
func (m *imaginer) widest(free, lit rules.Cells, tries int) surface.Cell {
	best, most := surface.NoCell, -1
	for range tries {
		if c := anyOf(free, m.random); c != surface.NoCell {
			if gain := m.board.Near(c).Without(lit).Len(); gain > most {
				best, most = c, gain
			}
		}
	}
	return best
}

// appendReply has a lower rung play an opponent's turn from what it would see.
func (m *imaginer) appendReply(dst []rules.Placement, p *rules.Position, seat game.Seat) []rules.Placement {
	p.GuessAsAmber(&m.belief, seat)
	// It also remembers where the match's first towers stood.
	m.scratch = m.scratch[:0]
	for c := range m.start.Towers(me).Without(p.Sight(seat)).All() {
		tower := m.board.ToAmber(rules.Placement{Seat: me, Cell: c, Kind: rules.Tower}, seat)
		if kind, _ := m.belief.At(tower.Cell); kind == rules.Empty {
			m.scratch = append(m.scratch, tower)
		}
	}
	m.belief.Make(m.scratch)

	m.model.level, m.model.random = levelPlanner, game.SplitMix64(m.random.Uint64())
	if m.chance(opportunistPercent) {
		m.model.level = levelOpportunist
	}
	for _, piece := range m.model.choose(&m.belief, 0, nil) {
		dst = append(dst, m.board.FromAmber(piece, seat))
	}
	return dst
}
