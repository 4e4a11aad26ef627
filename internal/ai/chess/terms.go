package chess

import (
	rules "github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/internal/ai/fitted"
)

type term = fitted.Term

// The lengths of the tables' rows. A count beyond the end of its row is taken as the last.
const (
	roles        = int(rules.Roles)
	ranks        = pawnSteps + 1
	files        = 4 // steps from a side
	centralities = 13
	mobilities   = 20
	distances    = 7
	ringCounts   = 6
	dangers      = 12
	targetCounts = 4
)

var terms = newTerms()

// termTables holds the weights that are fitted. Each is a pair, and what follows a
// table's name in brackets is its index. A turn is 1 for the side to move.
type termTables struct {
	fitted.Judged[pair]

	tempo term
	// These add to the tables of a board.
	square     term // [role][advance][steps from a side]
	centrality term // [role][centrality]
	mobility   term // [role][mobilityClass]

	nearOwn, nearOther term // [role][distance from that king]
	withPawns          term // [role], for each pawn that its side has over five
	second             term // [role], for having two
	blockedBishop      term // for each pawn of its side that it would attack on an empty board
	outpost            term // [role]: a minor piece that a pawn guards, and that no pawn can drive off
	openFile, halfOpen term // a rook with no pawn ahead, or only the enemy's
	space              term // for each square that the side attacks and the other does not

	pawnThreat, minorThreat, hanging term // for each man so attacked
	threat                           term // [turn][attacker][victim][1 if it is guarded]
	targets                          term // [turn][the pieces that hang, or that a pawn or a minor piece would win]

	passed, linked    term // [advance]; linked is guarded by a pawn, or abreast of one
	abreast, opposed  term // [advance]; opposed has an enemy pawn ahead
	isolated, doubled term
	backward          term // no pawn can come to guard it, and one attacks its next square
	exposed           term // isolated or backward, and not opposed
	freePath          term // [advance]: passed, with nothing ahead
	blockaded         term // [advance]: passed, with a man on its next square
	stopped, ushered  term // [advance]: passed, and the enemy or its own side attacks that square
	escort            term // [advance]: passed, for each step that its own king is nearer than the other
	runaway           term // passed, and out of reach of a king that has no piece to help

	shelter, outerShelter term // for each pawn next to the king, and a step further in front
	storm                 term // for each enemy pawn in its zone
	bareFile              term // a king with no pawn of its own ahead
	pawnHunt              term // for each step from a king to the nearest pawn
	openLines             term // [mobilityClass of a queen in the king's place]

	// These are the attacker's, and each table begins with [1 if it has a queen].
	weakRing, flights term // [the squares next to the king that only it guards; that it may go to]
	safeCheck         term // [turn][role]
	riskyCheck        term // [role]
	danger            term // [turn][points over dangerStep]
}

const dangerStep = 16

func newTerms() (t termTables) {
	l := &t.Layout
	t.tempo = t.Given(15, pair{14, 8})

	material := l.Table(roles, 70)
	t.square = l.Split(l.Split(material, roles, ranks, 14), roles*ranks, files, 9)
	t.centrality = l.Curves(roles, centralities, 4)
	t.mobility = l.Curves(roles, mobilities, 6)
	t.nearOwn, t.nearOther = l.Curves(roles, distances, 7), l.Curves(roles, distances, 9)
	t.withPawns, t.blockedBishop = l.Table(roles, 4), l.Table(1, 5)
	t.second = t.Given(20, pair{}, pair{}, pair{}, pair{28, 50}, pair{}, pair{})
	t.outpost = t.Given(15, pair{}, pair{}, pair{24, 14}, pair{24, 14})
	t.openFile, t.halfOpen, t.space = t.Given(15, pair{30, 8}), t.Given(15, pair{14, 8}), l.Table(1, 3)

	t.pawnThreat, t.minorThreat, t.hanging = t.Given(25, pair{48, 36}), t.Given(25, pair{34, 26}), t.Given(15, pair{16, 16})
	t.threat = l.Turns(l.Split(l.Table(roles*roles, 15), roles*roles, 2, 12), roles*roles*2, 10)
	t.targets = l.Curves(2, targetCounts, 30)

	t.passed = t.Given(20, pair{}, pair{0, 8}, pair{0, 12}, pair{4, 22}, pair{16, 40}, pair{36, 72}, pair{60, 105})
	t.linked = t.Given(8, pair{}, pair{3, 1}, pair{6, 4}, pair{8, 6}, pair{13, 12}, pair{24, 28}, pair{40, 45})
	t.abreast, t.opposed = l.Curves(1, pawnSteps, 8), l.Curves(1, pawnSteps, 8)
	t.isolated, t.doubled = t.Given(10, pair{-9, -12}), t.Given(10, pair{-10, -20})
	t.backward, t.exposed = l.Table(1, 10), l.Table(1, 10)
	t.freePath = t.Given(15, pair{}, pair{}, pair{}, pair{0, 6}, pair{4, 16}, pair{10, 36}, pair{20, 65})
	t.blockaded, t.stopped, t.ushered = l.Curves(1, pawnSteps, 12), l.Curves(1, pawnSteps, 12), l.Curves(1, pawnSteps, 12)
	t.escort = t.Given(6, pair{}, pair{0, 1}, pair{0, 2}, pair{0, 5}, pair{0, 9}, pair{0, 14}, pair{0, 18})
	t.runaway = t.Given(60, pair{0, 450})

	t.shelter, t.outerShelter, t.storm = t.Given(10, pair{13, 0}), t.Given(10, pair{6, 0}), l.Table(1, 15)
	t.bareFile, t.pawnHunt, t.openLines = t.Given(20, pair{-22, 0}), t.Given(6, pair{0, -7}), l.Curves(1, mobilities, 8)

	t.weakRing, t.flights = l.Curves(2, ringCounts, 15), l.Curves(2, ringCounts, 12)
	t.safeCheck, t.riskyCheck = l.Split(l.Table(2, 20), 2, 2*roles, 25), l.Table(2*roles, 12)
	t.danger = l.Curves(2*2, dangers, 20)
	return t
}

// mobilityClass counts the first squares one by one, and the rest by threes.
func mobilityClass(squares int) int {
	const few = 10
	return min(squares, few) + max(squares-few, 0)/3
}
