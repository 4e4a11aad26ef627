package shogi

import (
	"slices"

	rules "github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/internal/ai/fitted"
)

type term = fitted.Term

// The lengths of the tables' rows. A count beyond the end of its row is taken as the last.
const (
	roles        = int(rules.Roles)
	files        = 6 // five by the steps from a side, and one for a piece that faces away from the enemy's home
	handCounts   = 6
	mobilities   = 17
	ringCounts   = 6
	outerCounts  = 11
	handClasses  = 4
	dangers      = 16
	targetCounts = 4
	cramps       = 3
)

var terms = newTerms()

// termTables holds the weights that are fitted. What follows a table's name in
// brackets is its index. A turn is 1 for the side to move.
type termTables struct {
	fitted.Judged[int64]

	tempo term
	// These add to the tables of a board.
	square             term // [kind][advance][file]
	nearOwn, nearOther term // [gait][bearing of that king]
	mobility           term // [kind][squares]
	hand               term // [role][the others of that role before it], for each piece in hand

	space, depth term // for each square that the side attacks, and attacks twice
	camp         term // for each square of the enemy's camp that it attacks
	holes        term // [handClass]: for each empty square there that nothing guards
	loose        term // [gait]: a piece other than a pawn that nothing guards
	hanging      term // more, if it is attacked
	forked       term // for each piece that a pawn attacks
	attacked     term // [turn][gait][1 if by a pawn][1 if it is guarded]
	targets      term // [turn][the pieces that hang or are forked]

	// These are the attacker's. They count the squares next to the other king, and two steps off.
	ringAttacked, ringWeak, ringOutnumbered term // [handClass][count]
	ringOpen, flights                       term // [handClass][count]: empty and unguarded; that the king may go to
	outerAttacked, outerWeak, outerGuarded  term // [count]
	ringGuarded                             term // [count] of those guarded twice
	danger                                  term // [turn][points over dangerStep]
	dropCheck                               term // [turn][role][flights]: it has a safe one
	moveCheck                               term // [turn][flights]: it attacks twice a square that only the king guards
	mate                                    term // [turn]: a drop seems to mate
}

const dangerStep = 16

func newTerms() (t termTables) {
	l := &t.Layout
	// byHand adds a curve for each class of hand, all of which take after one more.
	byHand := func() term {
		const slack = 30
		common := l.Curves(1, ringCounts, slack)
		return l.Under(handClasses*ringCounts, slack, func(i term) term { return common + i%ringCounts })
	}
	t.tempo = t.Given(40, 25)

	role := l.Table(roles, 120) // on the board or in hand
	material := l.Under(kinds, 70, func(k term) term {
		if k > term(promoted) {
			k -= term(promoted)
		}
		return role + k
	})
	t.square = l.Split(l.Split(material, kinds, ranks, 30), kinds*ranks, files, 20)
	near := func() term {
		byDistance := l.Curves(gaits, distances, 22)
		return l.Under(gaits*bearings, 22, func(i term) term {
			return byDistance.In(int(i)/bearings, distances, distanceOf(int(i)%bearings))
		})
	}
	t.nearOwn, t.nearOther = near(), near()
	t.mobility = l.Curves(kinds, mobilities, 12)
	t.hand = l.Split(l.Split(role, roles, 1, 70), roles, handCounts, 35)

	t.space, t.depth, t.camp, t.holes = t.Given(5, 2), l.Table(1, 5), l.Table(1, 8), l.Table(handClasses, 8)
	t.loose = t.Given(20, slices.Repeat([]int64{-8}, gaits)...)
	t.hanging, t.forked = t.Given(40, -35), t.Given(40, -55)
	t.attacked = l.Turns(l.Split(l.Table(gaits, 30), gaits, 4, 30), gaits*4, 30)
	t.targets = l.Curves(2, targetCounts, 50)

	t.ringAttacked, t.ringWeak, t.ringOutnumbered = byHand(), byHand(), byHand()
	t.ringOpen, t.flights = byHand(), byHand()
	t.outerAttacked, t.outerWeak, t.outerGuarded = l.Curves(1, outerCounts, 20), l.Curves(1, outerCounts, 20), l.Curves(1, outerCounts, 20)
	t.ringGuarded = l.Curves(1, ringCounts, 20)
	t.danger = l.Curves(2, dangers, 50)
	t.dropCheck = l.Split(l.Split(l.Table(2, 80), 2, roles, 60), 2*roles, cramps, 60)
	t.moveCheck = l.Split(l.Table(2, 80), 2, cramps, 60)
	t.mate = l.Table(2, 800)
	return t
}

// gaits is the number of ways of moving: a role's, a horse's and a dragon's. The other promoted pieces move as golds, and share the place of no role.
const gaits = roles + 2

func gaitOf(piece rules.Piece) int {
	switch role := piece.Role(); {
	case !piece.Promoted():
		return int(role)
	case role >= rules.Bishop:
		return roles + int(role-rules.Bishop)
	}
	return 0
}
