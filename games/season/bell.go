package season

import "github.com/tabletope/tabletope/critters"

// ring rings the next bell.
func (s *state) ring() {
	s.rung++
	bell := &Bell{Number: s.rung, Rams: s.letWeatherIn(s.rung), Falls: []Fall{}}
	bell.Start = cellsOf(s.board)
	var fallen []int
	bell.Cracked, fallen = s.census()
	// Only now is it known which sigils are left standing to capture.
	for _, i := range fallen {
		bell.Falls = append(bell.Falls, capture(s.sigils, i))
	}
	s.cellPrice, s.placed, s.last = nextCellPrice(s.cellPrice, s.Cell, s.placed), 0, bell
	for _, a := range s.players {
		a.posts = 0
	}
	if s.rung == Bells {
		s.settle()
	} else {
		s.answerBell()
	}
}

// census runs the board, and marks the sigils that fail. It returns the sites
// of those that crack, and the indices of those that fall.
func (s *state) census() (cracks, fallen []int) {
	anchors := make([]critters.Cell, len(s.sigils))
	for i := range s.sigils {
		anchors[i].Y, anchors[i].X = Anchor(s.sigils[i].site)
	}
	cracks = []int{}
	for i, passed := range s.card.Bell(s.board, anchors) {
		g := &s.sigils[i]
		if g.condition == ruin {
			g.mistaken = g.mistaken || passed && g.fellAt == s.rung-1
			continue
		}
		if !passed && g.condition == standing {
			s.stand(s.account(g.owner), -1)
		}
		switch {
		case passed:
			g.failed = false
		case g.failed:
			g.condition, g.failed, g.fellAt = ruin, false, s.rung
			fallen = append(fallen, i)
		default:
			g.condition, g.failed = cracked, true
			cracks = append(cracks, g.site)
		}
	}
	return cracks, fallen
}
