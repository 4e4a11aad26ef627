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
	wings        = 5 // files apart
	bearings     = distances * wings
	guardKinds   = 3
	rookCounts   = 3
	gapCounts    = 4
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

	nearOwn, nearOther                   term // [role][distance from that king][files apart]
	withPawns                            term // [role], for each pawn that its side has over five
	second                               term // [role], for having two
	inroads                              term // [role], for each safe square that it attacks in the enemy's half
	screened                             term // [role]: right behind a pawn
	loose                                term // [role]: unguarded
	outpost                              term // [role]: a minor piece that a pawn guards, and that no pawn can drive off
	nearOutpost                          term // [role]: one that could move to such a square
	openFile, halfOpen                   term // a rook with no pawn ahead, or only the enemy's
	linkedLine                           term // [role]: a slider that guards another along its own lines
	blockedBishop                        term // for each pawn of its side that it would attack on an empty board
	ownColour, rammedColour, otherColour term // for each pawn on a bishop's squares: its side's, those that are rammed, the enemy's
	space, crowding                      term // [region], for each square that the side attacks and the other does not; that it attacks twice

	pawnThreat, minorThreat, hanging term // for each man so attacked
	threat                           term // [turn][attacker][victim][guarded by none, a piece or a pawn]
	targets                          term // [turn][the pieces that hang, or that a pawn or a minor piece would win]
	outnumbered                      term // [turn], for each man that two attack, and neither two nor a pawn guard
	pushThreat                       term // [turn], for each piece that a pawn could attack by a safe step
	harry                            term // [turn][role], for each safe square from which a piece could attack the queen
	pin                              term // [1 if to the queen][1 if the man between is the pinner's own][its role]

	pawnsIn                 term // [ending], for each pawn
	freePawns, cloggedPawns term // for each pawn whose next square is safe; holds its own piece
	linked                  term // [advance]: guarded by a pawn, or abreast of one
	abreast, opposed        term // [advance]; opposed has an enemy pawn ahead
	rammed, lever           term // [advance]: an enemy pawn is on its next square; attacks it
	isolated, doubled       term
	backward                term // no pawn can come to guard it, and one attacks its next square
	exposed                 term // isolated or backward, and not opposed
	candidate               term // [advance]: linked, not opposed, and only one enemy pawn can stop it

	// These are of a passed pawn.
	passed, guardedPasser term // [advance]; the second if it is linked
	passedFile            term // [steps from a side]
	backedPasser          term // [1 if the rook is its own]: a rook is behind it
	freePath              term // [advance]: nothing is ahead
	blockaded             term // [advance]: a man is on its next square
	stopped, ushered      term // [advance]: the enemy or its own side attacks that square
	escort                term // [advance], for each step that its own king is nearer than the other
	runaway               term // out of reach of a king that has no piece to help

	shelter, outerShelter term // for each pawn next to the king, and a step further in front
	storm                 term // for each enemy pawn in its zone
	wall, breach          term // [files apart][advance], for each pawn in its wing: its own side's; the enemy's
	gaps                  term // [files by the king with no pawn of its own][those with none at all]
	bareFile              term // a king with no pawn of its own ahead
	pawnHunt              term // for each step from a king to the nearest pawn
	openLines             term // [mobilityClass of a queen in the king's place]
	castling              term // [rooks at home], while the king is too

	// These are the attacker's, and each table begins with [1 if it has a queen].
	weakRing, flights term // [the squares next to the king that only it guards; that it may go to]
	besieger          term // [role][squares of the zone that it attacks]
	besiegers         term // [their number]
	pressure          term // [attacks on the zone, less half of its guarded squares]
	safeCheck         term // [turn][role]
	riskyCheck        term // [role]
	danger            term // [turn][points over dangerStep]
}

const dangerStep = 16

func newTerms() (t termTables) {
	t.tempo = t.Given(15, pair{14, 8})
	t.addPieces()
	t.addThreats()
	t.addPawns()
	t.addKings()
	return t
}

func (t *termTables) addPieces() {
	material := t.Table(roles, 70)
	t.square = t.Split(t.Split(material, roles, ranks, 14), roles*ranks, files, 9)
	t.centrality = t.Curves(roles, centralities, 4)
	t.mobility = t.Curves(roles, mobilities, 6)
	t.nearOwn = t.Split(t.Curves(roles, distances, 7), roles*distances, wings, 6)
	t.nearOther = t.Split(t.Curves(roles, distances, 9), roles*distances, wings, 7)
	t.withPawns, t.second = t.Table(roles, 4), t.Given(20, pair{}, pair{}, pair{}, pair{28, 50}, pair{}, pair{})
	t.inroads, t.screened, t.loose = t.Table(roles, 3), t.Table(roles, 10), t.Table(roles, 10)
	t.outpost, t.nearOutpost = t.Given(15, pair{}, pair{}, pair{24, 14}, pair{24, 14}), t.Table(roles, 10)
	t.openFile, t.halfOpen, t.linkedLine = t.Given(15, pair{30, 8}), t.Given(15, pair{14, 8}), t.Table(roles, 10)
	t.blockedBishop, t.ownColour, t.rammedColour, t.otherColour = t.Table(1, 5), t.Table(1, 5), t.Table(1, 5), t.Table(1, 5)
	t.space, t.crowding = t.Table(regions, 3), t.Table(regions, 3)
}

func (t *termTables) addThreats() {
	t.pawnThreat, t.minorThreat, t.hanging = t.Given(25, pair{48, 36}), t.Given(25, pair{34, 26}), t.Given(15, pair{16, 16})
	t.threat = t.Turns(t.Split(t.Table(roles*roles, 15), roles*roles, guardKinds, 12), roles*roles*guardKinds, 10)
	t.targets, t.outnumbered, t.pushThreat = t.Curves(2, targetCounts, 30), t.Table(2, 10), t.Table(2, 15)
	t.harry, t.pin = t.Table(2*roles, 10), t.Split(t.Table(2*2, 20), 2*2, roles, 20)
}

func (t *termTables) addPawns() {
	byAdvance := func(slack int) term { return t.Curves(1, pawnSteps, slack) }
	t.pawnsIn, t.freePawns, t.cloggedPawns = t.Table(endings, 25), t.Table(1, 6), t.Table(1, 6)
	t.linked = t.Given(8, pair{}, pair{3, 1}, pair{6, 4}, pair{8, 6}, pair{13, 12}, pair{24, 28}, pair{40, 45})
	t.abreast, t.opposed, t.rammed, t.lever = byAdvance(8), byAdvance(8), byAdvance(8), byAdvance(8)
	t.isolated, t.doubled = t.Given(10, pair{-9, -12}), t.Given(10, pair{-10, -20})
	t.backward, t.exposed, t.candidate = t.Table(1, 10), t.Table(1, 10), byAdvance(10)

	t.passed = t.Given(20, pair{}, pair{0, 8}, pair{0, 12}, pair{4, 22}, pair{16, 40}, pair{36, 72}, pair{60, 105})
	t.guardedPasser, t.passedFile, t.backedPasser = byAdvance(10), t.Curves(1, files, 10), t.Table(2, 20)
	t.freePath = t.Given(15, pair{}, pair{}, pair{}, pair{0, 6}, pair{4, 16}, pair{10, 36}, pair{20, 65})
	t.blockaded, t.stopped, t.ushered = byAdvance(12), byAdvance(12), byAdvance(12)
	t.escort = t.Given(6, pair{}, pair{0, 1}, pair{0, 2}, pair{0, 5}, pair{0, 9}, pair{0, 14}, pair{0, 18})
	t.runaway = t.Given(60, pair{0, 450})
}

func (t *termTables) addKings() {
	t.shelter, t.outerShelter, t.storm = t.Given(10, pair{13, 0}), t.Given(10, pair{6, 0}), t.Table(1, 15)
	t.wall, t.breach, t.gaps = t.Table(wingFiles*ranks, 10), t.Table(wingFiles*ranks, 10), t.Curves(gapCounts, gapCounts, 10)
	t.bareFile, t.pawnHunt = t.Given(20, pair{-22, 0}), t.Given(6, pair{0, -7})
	t.openLines, t.castling = t.Curves(1, mobilities, 8), t.Table(rookCounts, 20)

	t.weakRing, t.flights = t.Curves(2, ringCounts, 15), t.Curves(2, ringCounts, 12)
	t.besieger = t.Split(t.Table(2*roles, 8), 2*roles, ringCounts, 8)
	t.besiegers, t.pressure = t.Curves(2, ringCounts, 15), t.Curves(2, mobilities, 8)
	t.safeCheck, t.riskyCheck = t.Split(t.Table(2, 20), 2, 2*roles, 25), t.Table(2*roles, 12)
	t.danger = t.Curves(2*2, dangers, 20)
}

// mobilityClass counts the first squares one by one, and the rest by threes.
func mobilityClass(squares int) int {
	const few = 10
	return min(squares, few) + max(squares-few, 0)/3
}
