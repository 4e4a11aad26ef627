package baduk

import (
	"strings"

	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/surface"
)

// prospect is what remains to be played for, going by a search's playouts.
type prospect struct {
	// open marks the points where a move may still change the count.
	open []bool
	// won is set if the mover wins by the count as it stands, wherever the doubtful points go.
	won bool
}

func (t *tree) prospect() prospect {
	f, s := t.start, t.survey()
	dead, seki := s.losses(f)
	count := f.Count(dead)
	p, doubtful := prospect{open: make([]bool, f.board.Len())}, 0
	for i, owner := range count.Owners {
		c := surface.Cell(i)
		inDoubt := s.hold(c, owner) < firm
		toCapture := t.cleanup && f.At(c) == f.toMove.Other() && owner == f.toMove
		if inDoubt || toCapture {
			doubtful++
		}
		switch {
		case f.At(c) == baduk.Empty:
			p.open[c] = p.open[c] || inDoubt
		case inDoubt || toCapture:
			for _, n := range f.board.Neighbours(c) {
				p.open[n] = true
			}
		}
	}
	for _, c := range f.Empties() {
		p.open[c] = p.open[c] && f.selfAtari(c) <= largestSacrifice
	}
	for _, c := range seki {
		for _, liberty := range f.AppendLiberties(nil, c, 2) {
			p.open[liberty] = false
		}
	}
	if t.cleanup {
		count = f.Count(nil)
	}
	p.won = leadOf(f.toMove, count, t.komi) > float64(2*doubtful)
	return p
}

func (p prospect) isOpen(e *edge) bool { return e.move != baduk.Pass && p.open[e.move] }

func leadOf(side baduk.Stone, count baduk.Count, komi float64) float64 {
	return float64(signs[side]) * (float64(count.Black-count.White) - komi)
}

// mark answers in the marking of dead stones. It accepts what does it no harm,
// else proposes its own guess, and if that has been turned down plays on.
func mark(v baduk.View, p *baduk.Position) (string, error) {
	board, guess := p.Board(), Guess(p).Dead
	if v.Dead != nil {
		proposed := make([]surface.Cell, len(v.Dead))
		for i, name := range v.Dead {
			var err error
			if proposed[i], err = board.Parse(name); err != nil {
				return "", err
			}
		}
		lead := func(dead []surface.Cell) float64 { return leadOf(p.ToMove(), p.Goban().Count(dead), v.Komi) }
		if offered := lead(proposed); offered > 0 || offered >= lead(guess) {
			return baduk.AcceptAction, nil
		}
	}
	words := []string{baduk.DeadAction}
	for _, c := range guess {
		words = append(words, board.Name(c))
	}
	if strings.HasPrefix(v.History[len(v.History)-2], baduk.DeadAction) {
		return baduk.ResumeAction, nil
	}
	return strings.Join(words, " "), nil
}
