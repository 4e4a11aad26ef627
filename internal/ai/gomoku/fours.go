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
//
// A win adds to s.zone every point where one more stone of the defender's could
// have spoiled it: those that the run uses, and those that would have given the
// defender a four along the way.
func (s *searcher) winByFours(attacker side, fresh, fours int) (first surface.Cell, length int) {
	own, other := s.threats.of(attacker), s.threats.of(attacker.other())
	if len(other.fives) == 0 {
		if c := own.fork(); c != surface.NoCell {
			for _, g := range own.gaps {
				if g.has(c) {
					s.zone = append(s.zone, g.a, g.b)
				}
			}
			s.addGaps(other)
			return c, forkLength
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
			if !s.threats.makesGap(attacker, c) {
				continue
			}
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
		length, s.zone = forkLength, append(s.zone, fives...)
	} else if fresh > 0 && s.Spend() {
		t.place(attacker.other(), fives[0])
		if _, rest := s.winByFours(attacker, fresh, fours-1); rest > 0 {
			length, s.zone = rest+2, append(s.zone, fives[0])
		}
		t.lift(attacker.other(), fives[0])
	}
	t.lift(attacker, c)
	if length > 0 {
		s.zone = append(s.zone, c)
		s.addGaps(t.of(attacker.other()))
	}
	return length
}

func (s *searcher) addGaps(a *arsenal) {
	for _, g := range a.gaps {
		s.zone = append(s.zone, g.a, g.b)
	}
}

// winsByFours is winByFours from any four that the attacker has, and with a zone of its own.
func (s *searcher) winsByFours(attacker side, fours int) (first surface.Cell, length int) {
	s.zone = s.zone[:0]
	return s.winByFours(attacker, len(s.threats.of(attacker).gaps), fours)
}
