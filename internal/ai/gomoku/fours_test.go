package gomoku

import (
	"slices"
	"testing"

	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/surface"
)

// someRunWins tries every order of fours, for a five within the given number of moves by both sides.
func someRunWins(t *threats, attacker side, within int) (wins bool) {
	if len(t.of(attacker).fives) > 0 || within < forkLength {
		return len(t.of(attacker).fives) > 0
	}
	for _, g := range t.of(attacker).gaps {
		for _, c := range []surface.Cell{g.a, g.b} {
			if t.place(attacker, c); !wins && len(t.of(attacker.other()).fives) == 0 {
				block := t.of(attacker).fives[0]
				t.place(attacker.other(), block)
				wins = someRunWins(t, attacker, within-2)
				t.lift(attacker.other(), block)
			}
			t.lift(attacker, c)
		}
	}
	return wins
}

// The search counts every move outside the zone as lost without trying it, so its proofs rest on this.
func TestNoMoveOutsideTheZoneStopsARunOfFours(t *testing.T) {
	random, runs := game.SplitMix64(1), 0
	for _, name := range surfaces {
		for _, size := range []int{6, 9} {
			for range 150 {
				played := randomGame(must(rules.NewBoard(name, size)), size*size/4+random.Below(10), &random)
				s := searcherAfter(played)
				if own, other := s.arsenals(); len(own.fives)+len(other.fives) > 0 || !s.assess(0) {
					continue
				}
				threat := s.pickers[0]
				if threat.losesIn > forkLength {
					runs++
				}
				for _, c := range played.AppendMoves(nil) {
					if slices.Contains(threat.zone, c) {
						continue
					}
					s.play(c)
					if !someRunWins(&s.threats, s.mover, threat.losesIn) {
						t.Fatalf("%s %d, %v: %s stops the run", name, size, played, played.Board().Name(c))
					}
					s.undo()
				}
			}
		}
	}
	if runs < 100 {
		t.Errorf("only %d of the runs were longer than a fork", runs)
	}
}

func TestAPickerMissesNoPointThoughAppealsChange(t *testing.T) {
	p, moves := newPosition(must(setupOf(quiet)), builtIn(), 1), picker{}
	moves.startAlone(p, baseSpan, true)
	seen := slices.Clone(p.threats.taken)
	for c, _ := moves.next(p); c != surface.NoCell; c, _ = moves.next(p) {
		seen[c] = true
		for i := range p.history[0] {
			p.history[0][i] += 100
		}
	}
	if c := slices.Index(seen, false); c >= 0 {
		t.Errorf("point %d was never handed out", c)
	}
}
