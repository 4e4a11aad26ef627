package chess

import rules "github.com/tabletope/tabletope/games/chess"

type byRole [rules.Roles]pair

// pawnSteps is the number of steps from one side's first rank to the other's.
const pawnSteps = 7

// dangerScale divides the square of the points of danger to a king.
const dangerScale = 64

// weights holds what is set by judgement alone, and is the same for every board. The fitted terms add to it.
// Tables by role run: none, pawn, knight, bishop, rook, queen, king.
var weights = struct {
	material byRole

	centrality byRole // for each unit of [terrain.Map.Centrality]
	developed  byRole // for each of the first three ranks from home
	mobility   byRole // for each unit of the square root of the safe squares attacked
	seventh    pair   // a rook a step from the enemy's home

	advance    [pawnSteps]pair // a pawn, by its steps from home
	centrePawn [pawnSteps]pair // more, in full on the most central files

	// Danger to a king is counted in points.
	besieger, safeCheck [roleSlots]int
	attackedSquare      int
	weakSquare          int // attacked, and guarded by the king alone

	// For the side that hunts a king with no pawns left.
	toRim, toCorner, approach, freedom int
}{
	material: byRole{{}, {80, 105}, {270, 275}, {290, 270}, {430, 490}, {960, 930}, {}},

	centrality: byRole{{}, {}, {4, 4}, {1, 1}, {2, 0}, {0, 2}, {-9, 5}},
	developed:  byRole{{}, {}, {8, 3}, {6, 1}, {-3, 3}, {-4, 4}, {-28, 6}},
	mobility:   byRole{{}, {}, {20, 20}, {22, 28}, {14, 30}, {8, 26}, {}},
	seventh:    pair{12, 20},

	advance:    [pawnSteps]pair{{}, {}, {1, 0}, {3, 2}, {6, 8}, {14, 22}, {30, 45}},
	centrePawn: [pawnSteps]pair{{}, {-4, 0}, {8, 0}, {27, 0}, {28, 0}, {24, 0}, {10, 0}},

	besieger:       [roleSlots]int{0, 0, 14, 11, 12, 14, 0},
	safeCheck:      [roleSlots]int{0, 0, 28, 16, 30, 22, 0},
	attackedSquare: 4,
	weakSquare:     12,

	toRim: 12, toCorner: 45, approach: 16, freedom: 5,
}
