package gomoku

import "github.com/tabletope/tabletope/surface"

// maxFours is the longest run of fours that the search looks for at a node.
const maxFours = 16

// winByFours looks for a victory by continuous fours (VCF): the attacker, who
// is to move and has no five to make, leaves one reply each time and ends with a
// fork. It returns the first move and the moves to the five, or a length of 0.
//
// The run goes on only through the attacker's last fresh gaps, which after the
// first four are those that the previous one made. That spares it every
// ordering of unrelated fours, which are left to the main search. It plays on
// the threats alone, since it has no use for patterns.
func (s *searcher) winByFours(attacker side, fresh, fours int) (first surface.Cell, length int) {
	own, other := s.threats.of(attacker), s.threats.of(attacker.other())
	if len(other.fives) == 0 {
		if c := own.fork(); c != surface.NoCell {
			return c, 3
		}
	}
	if fours == 0 || len(other.fives) > 1 {
		return surface.NoCell, 0
	}
	if len(other.fives) == 1 {
		// The last block made a four. The run survives only if blocking that makes one too.
		if c := other.fives[0]; own.makesFour(c) {
			return c, s.tryFour(attacker, c, fresh, fours)
		}
		return surface.NoCell, 0
	}
	for _, g := range own.gaps[max(0, len(own.gaps)-fresh):] {
		for _, c := range [...]surface.Cell{g.a, g.b} {
			if length := s.tryFour(attacker, c, 0, fours); length > 0 {
				return c, length
			}
		}
	}
	return surface.NoCell, 0
}

// tryFour returns the length of a win that begins with the four at c, or 0.
// It carries over the fresh gaps that an interruption kept the attacker from using.
func (s *searcher) tryFour(attacker side, c surface.Cell, fresh, fours int) (length int) {
	if !s.Spend() {
		return 0
	}
	t := &s.threats
	fresh += t.place(attacker, c)
	if fives := t.of(attacker).fives; len(fives) > 1 {
		length = 3
	} else if fresh > 0 && s.Spend() {
		t.place(attacker.other(), fives[0])
		if _, rest := s.winByFours(attacker, fresh, fours-1); rest > 0 {
			length = rest + 2
		}
		t.lift(attacker.other(), fives[0])
	}
	t.lift(attacker, c)
	return length
}

// moverWinsByFours is winByFours from any four that the mover has.
func (s *searcher) moverWinsByFours(fours int) (first surface.Cell, length int) {
	return s.winByFours(s.mover, len(s.threats.of(s.mover).gaps), fours)
}
