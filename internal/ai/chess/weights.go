package chess

import rules "github.com/tabletope/tabletope/games/chess"

// pair is a worth in centipawns with all the pieces on the board, and with none.
type pair struct{ early, late int32 }

func (a pair) plus(b pair) pair  { return pair{a.early + b.early, a.late + b.late} }
func (a pair) minus(b pair) pair { return pair{a.early - b.early, a.late - b.late} }
func (a pair) times(n int) pair  { return pair{a.early * int32(n), a.late * int32(n)} }
func (a pair) over(n int) pair   { return pair{a.early / int32(n), a.late / int32(n)} }

type byRole [rules.Roles]pair

// pawnSteps is the number of steps from one side's first rank to the other's.
const pawnSteps = 7

// weights is all that the evaluation believes, and is the same for every board.
// Tables by role run: none, pawn, knight, bishop, rook, queen, king.
var weights = struct {
	material   byRole
	bishopPair pair
	tempo      pair

	centrality byRole // for each unit of [terrain.Map.Centrality]
	developed  byRole // for each of the first three ranks from home
	mobility   byRole // for each unit of the square root of the safe squares attacked
	outpost    pair   // a minor piece that a pawn guards, and that no pawn can drive off
	openFile   pair   // a rook with no pawn ahead
	halfOpen   pair   // a rook with only the enemy's pawns ahead
	seventh    pair   // a rook a step from the enemy's home

	pawnThreat, minorThreat, hanging pair // for each man so attacked

	advance    [pawnSteps]pair // a pawn, by its steps from home
	centrePawn [pawnSteps]pair // more, in full on the most central files
	passed     [pawnSteps]pair
	linked     [pawnSteps]pair // guarded by a pawn, or abreast of one
	freePath   [pawnSteps]pair // passed, with nothing ahead
	escort     [pawnSteps]pair // passed, for each step that its own king is nearer than the other
	isolated   pair
	doubled    pair
	runaway    pair // passed, and out of reach of a king that has no piece to help

	shelter, outerShelter pair // for each pawn next to the king, and a step further in front
	bareFile              pair // a king with no pawn of its own ahead
	pawnHunt              pair // for each step from a king to the nearest pawn

	// Danger to a king is counted in points, and costs their square over dangerScale.
	besieger, safeCheck [rules.Roles]int
	attackedSquare      int
	weakSquare          int // attacked, and guarded by the king alone
	dangerScale         int

	// For the side that hunts a king with no pawns left.
	toRim, toCorner, approach, freedom int
}{
	material:   byRole{{}, {80, 105}, {270, 275}, {290, 270}, {430, 490}, {960, 930}, {}},
	bishopPair: pair{28, 50},
	tempo:      pair{14, 8},

	centrality: byRole{{}, {}, {4, 4}, {1, 1}, {2, 0}, {0, 2}, {-9, 5}},
	developed:  byRole{{}, {}, {8, 3}, {6, 1}, {-3, 3}, {-4, 4}, {-28, 6}},
	mobility:   byRole{{}, {}, {20, 20}, {22, 28}, {14, 30}, {8, 26}, {}},
	outpost:    pair{24, 14},
	openFile:   pair{30, 8},
	halfOpen:   pair{14, 8},
	seventh:    pair{12, 20},

	pawnThreat: pair{48, 36}, minorThreat: pair{34, 26}, hanging: pair{16, 16},

	advance:    [pawnSteps]pair{{}, {}, {1, 0}, {3, 2}, {6, 8}, {14, 22}, {30, 45}},
	centrePawn: [pawnSteps]pair{{}, {-4, 0}, {8, 0}, {27, 0}, {28, 0}, {24, 0}, {10, 0}},
	passed:     [pawnSteps]pair{{}, {0, 8}, {0, 12}, {4, 22}, {16, 40}, {36, 72}, {60, 105}},
	linked:     [pawnSteps]pair{{}, {3, 1}, {6, 4}, {8, 6}, {13, 12}, {24, 28}, {40, 45}},
	freePath:   [pawnSteps]pair{{}, {}, {}, {0, 6}, {4, 16}, {10, 36}, {20, 65}},
	escort:     [pawnSteps]pair{{}, {0, 1}, {0, 2}, {0, 5}, {0, 9}, {0, 14}, {0, 18}},
	isolated:   pair{-9, -12},
	doubled:    pair{-10, -20},
	runaway:    pair{0, 450},

	shelter: pair{13, 0}, outerShelter: pair{6, 0},
	bareFile: pair{-22, 0},
	pawnHunt: pair{0, -7},

	besieger:       [rules.Roles]int{0, 0, 14, 11, 12, 14, 0},
	safeCheck:      [rules.Roles]int{0, 0, 28, 16, 30, 22, 0},
	attackedSquare: 4,
	weakSquare:     12,
	dangerScale:    64,

	toRim: 12, toCorner: 45, approach: 16, freedom: 5,
}
