package shogi

import rules "github.com/tabletope/tabletope/games/shogi"

// kind is a role, or a promoted one.
type kind uint8

const (
	promoted = kind(rules.King) // added to the role
	kinds    = 16
)

func kindOf(piece rules.Piece) kind {
	if piece.Promoted() {
		return kind(piece.Role()) + promoted
	}
	return kind(piece.Role())
}

// ranks is the number of ranks from one side's home to the other's, both included.
const ranks = 9

// weights holds what is set by judgement alone, in centipawns, and is the same for every board. The fitted terms add to it.
// Tables by kind run: none, P, L, N, S, G, B, R, K, then promoted P, L, N, S, none, B, R.
var weights = struct {
	material [kinds]int
	// inHand is added for each piece in hand, and firstInHand once for each role there.
	inHand, firstInHand [rules.Roles]int

	advance  [kinds][ranks]int // by the rank, counted from home
	inland   [kinds][5]int     // by the steps from a side of the board; the last, if it has none
	mobility [kinds]int        // for each unit of the square root of the squares that a slider may go to

	// guard and assault are for a piece next to its own king and the other, and
	// the two tables by distance give the percentage of them that is left further off.
	guard, assault         [kinds]int
	guardFade, assaultFade [8]int

	// Danger to a king is counted in points, and costs their square over dangerScale.
	attacked, unguarded, doubled int // for each square next to it
	outerAttacked                int // for each square two steps off
	flights                      [4]int
	// Each piece in the attacker's hand adds this percentage to the danger.
	menace      [rules.Roles]int
	dangerScale int
}{
	material:    [kinds]int{0, 90, 290, 330, 470, 540, 700, 850, 0, 500, 500, 510, 530, 0, 950, 1150},
	inHand:      [rules.Roles]int{0, 85, 310, 350, 510, 590, 900, 1080},
	firstInHand: [rules.Roles]int{0, 45, 20, 20, 30, 30, 30, 30},

	advance: [kinds][ranks]int{
		rules.Pawn:   {-15, -10, 0, 7, 14, 20, 25, 15, 0},
		rules.Lance:  {0, -12, -20, -25, -30, -35, -40, -50, -50},
		rules.Knight: {0, 0, 4, 0, -10, -10, -15, -30, -30},
		rules.Silver: {-15, 5, 20, 26, 26, 20, 10, 0, -15},
		rules.Gold:   {0, 10, 4, -12, -20, -25, -25, -35, -50},
		rules.Rook:   {0, 0, -8, -4, -10, -5, 20, 30, 25},
		rules.King:   {0, 0, -45, -110, -150, -160, -140, -120, -120},
	},
	inland: [kinds][5]int{
		rules.Knight: {-15},
		rules.Silver: {-25, -5},
		rules.Gold:   {-25, -10},
		rules.Rook:   {-35},
		rules.King:   {80, 95, 75, 40, 0},
	},
	mobility: [kinds]int{rules.Lance: 8, rules.Bishop: 36, rules.Rook: 36, promoted + kind(rules.Bishop): 34, promoted + kind(rules.Rook): 36},

	guard:       [kinds]int{0, 12, 8, 10, 50, 62, 0, -45, 0, 45, 45, 45, 45, 0, 70, 15},
	assault:     [kinds]int{0, 40, 40, 70, 110, 115, 30, 60, 0, 150, 140, 140, 135, 0, 110, 150},
	guardFade:   [8]int{0, 100, 65, 25, 0, -10, -20, -25},
	assaultFade: [8]int{0, 100, 100, 55, 25, 8, 0, -8},

	attacked: 12, unguarded: 12, doubled: 14,
	outerAttacked: 3,
	flights:       [4]int{30, 16, 7, 0},
	menace:        [rules.Roles]int{0, 2, 6, 9, 14, 18, 12, 20},
	dangerScale:   40,
}
