package glance

import "github.com/tabletope/tabletope/internal/ai/policy"

// Phases is the number of stages of a game that the features tell apart.
const Phases = 3

// The sizes of the scales on which things are measured.
const (
	amounts   = 7             // of material: see [Layout.amount]
	balances  = 2*amounts - 1 // the same, won or lost
	distances = 8
	promises  = 21
	freedoms  = 13
	fewest    = 4 // none, one, two, more
)

// A move is safe if nothing can take its man, sound if that would win nothing, and otherwise loose.
const (
	safe = iota
	sound
	loose
	safeties
)

// Layout gives each family of features its run of weights.
type Layout struct {
	// Features is the number of weights.
	Features int
	pawn     int

	to, from, capture, promotion, mate                        family
	balance, kindBalance, outlook, flight, neglect            family
	check, target, fork, siege, guards                        family
	nearKing, nearOwnKing, approach, nearReply, again, travel family
	promise, kindPromise, freedom                             family
}

// family is a table of weights, with up to three indices.
type family struct{ first, rows, columns int }

func (f *family) at(layer, row, column int) policy.Feature {
	return policy.Feature(f.first + (layer*f.rows+row)*f.columns + column)
}

// NewLayout is for a game with so many kinds of man, so many cells on its largest board, and that price of a pawn.
func NewLayout(kinds, cells, pawn int) *Layout {
	l := &Layout{pawn: pawn}
	add := func(layers, rows, columns int) family {
		f := family{l.Features, rows, columns}
		l.Features += layers * rows * columns
		return f
	}
	const seats, yesOrNo = 2, 2
	l.to, l.from = add(seats, kinds, cells), add(seats, kinds, cells)
	l.capture, l.promotion, l.mate = add(yesOrNo, kinds, kinds), add(yesOrNo, kinds, kinds), add(1, 1, 1)
	l.balance, l.kindBalance, l.outlook = add(yesOrNo, amounts, balances), add(1, kinds, balances), add(1, yesOrNo, balances)
	l.flight, l.neglect = add(yesOrNo, amounts, safeties), add(yesOrNo, amounts, amounts)
	l.check, l.target, l.fork = add(Phases, kinds, safeties), add(safeties, kinds, kinds), add(yesOrNo, safeties, fewest)
	l.siege, l.guards = add(Phases, safeties, fewest), add(safeties, kinds, fewest)
	l.nearKing, l.nearOwnKing, l.approach = add(Phases, kinds, distances), add(Phases, kinds, distances), add(kinds, 3, 3)
	l.nearReply, l.again, l.travel = add(yesOrNo, safeties, distances), add(Phases, kinds, 3), add(1, kinds, distances)
	l.promise, l.kindPromise, l.freedom = add(1, Phases, promises), add(Phases, kinds, 3), add(1, kinds, freedoms)
	return l
}

// amount puts material on a scale that is finest for small sums.
func (l *Layout) amount(material int) (step int) {
	for _, quarters := range [amounts - 1]int{1, 6, 11, 16, 24, 34} { // of a pawn
		if 4*material >= quarters*l.pawn {
			step++
		}
	}
	return step
}

func (l *Layout) signed(material int) int {
	return amounts - 1 + l.amount(material) - l.amount(-material)
}

// centred returns n's place on a scale of so many steps that has 0 in its middle.
func centred(n, steps int) int { return max(0, min(n+steps/2, steps-1)) }

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
