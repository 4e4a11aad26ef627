package shogi_test

import (
	"slices"
	"strings"

	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/surface"
)

// The reference is the rule book written out slowly, by coordinates. It shares
// no table with the package, nor with package surface.

// place is a column and a row from 0, and down is the way that "down" has come
// to point since a move began: 1, or -1 past the Klein seam.
type place struct{ x, y, down int }

func (at place) cell() surface.Cell { return surface.Cell(9*at.y + at.x) }
func (at place) name() string       { return string([]byte{'9' - byte(at.x), 'a' + byte(at.y)}) }

type reference struct {
	surface string
	shogi.Setup
}

func referenceOf(p *shogi.Position) reference { return reference{p.Board().Surface(), p.Setup()} }

func (r reference) closed() bool { return r.surface != "plane" }

func (r reference) places(yield func(place, shogi.Piece) bool) {
	for c, piece := range r.Pieces {
		if !yield(place{c % 9, c / 9, 1}, piece) {
			return
		}
	}
}

func (r *reference) step(at place, dx, dy int) (place, bool) {
	at.x, at.y = at.x+dx, at.y+dy*at.down
	if !r.closed() {
		return at, 0 <= at.x && at.x < 9 && 0 <= at.y && at.y < 9
	}
	at.y = (at.y + 18) % 18
	if at.x < 0 || at.x > 8 {
		at.x = (at.x + 9) % 9
		if r.surface == "klein" {
			at.y, at.down = 17-at.y, -at.down
		}
		if r.surface == "genus2" && 3 <= at.y%9 && at.y%9 <= 5 {
			at.y = (at.y + 9) % 18
		}
	}
	return at, true
}

// hop takes dx steps sideways, at most one, and dy down. Every order of the steps must agree.
func (r *reference) hop(from place, dx, dy int) (end place, ok bool) {
	if dx == 0 || dy == 0 {
		return r.step(from, dx, dy)
	}
	n := max(dy, -dy)
	for sideways := range n + 1 {
		at := from
		for i := range n + 1 {
			if i == sideways {
				at, ok = r.step(at, dx, 0)
			} else {
				at, ok = r.step(at, 0, dy/n)
			}
			if !ok {
				return at, false
			}
		}
		if sideways > 0 && at != end {
			return at, false
		}
		end = at
	}
	return end, true
}

// Offsets are sideways and forward.
var (
	straightOffsets = [][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}
	slantedOffsets  = [][2]int{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}
	goldOffsets     = slices.Concat(straightOffsets, slantedOffsets[:2])
	hopsOf          = [shogi.Roles][2][][2]int{ // plain and promoted
		shogi.Pawn:   {{{0, 1}}, goldOffsets},
		shogi.Lance:  {nil, goldOffsets},
		shogi.Knight: {{{1, 2}, {-1, 2}}, goldOffsets},
		shogi.Silver: {slices.Concat(slantedOffsets, straightOffsets[:1]), goldOffsets},
		shogi.Gold:   {goldOffsets},
		shogi.Bishop: {nil, straightOffsets},
		shogi.Rook:   {nil, slantedOffsets},
		shogi.King:   {slices.Concat(straightOffsets, slantedOffsets)},
	}
	slidesOf = [shogi.Roles][2][][2]int{
		shogi.Lance:  {{{0, 1}}},
		shogi.Bishop: {slantedOffsets, slantedOffsets},
		shogi.Rook:   {straightOffsets, straightOffsets},
	}
)

func forward(piece shogi.Piece) int {
	_, dy := piece.Facing().Offset()
	return dy
}

// attacks visits the end of each route of the piece on from.
func (r *reference) attacks(from place, visit func(place)) {
	piece, form := r.Pieces[from.cell()], 0
	if piece.Promoted() {
		form = 1
	}
	for _, o := range hopsOf[piece.Role()][form] {
		if to, ok := r.hop(from, o[0], o[1]*forward(piece)); ok {
			visit(to)
		}
	}
	for _, o := range slidesOf[piece.Role()][form] {
		var passed [162]bool // a line may cross itself
		for at, ok := from, true; ok; ok = r.Pieces[at.cell()] == 0 {
			if at, ok = r.hop(at, o[0], o[1]*forward(piece)); !ok || at.cell() == from.cell() {
				break
			}
			if !passed[at.cell()] {
				passed[at.cell()] = true
				visit(at)
			}
		}
	}
}

// checks returns the number of routes by which the mover's king is attacked.
func (r reference) checks() (n int) {
	king := shogi.NewPiece(r.ToMove, shogi.King, false, surface.N)
	for from, piece := range r.places {
		if piece != 0 && piece.Seat() != r.ToMove {
			r.attacks(from, func(to place) {
				if r.Pieces[to.cell()] == king {
					n++
				}
			})
		}
	}
	return n
}

func (r reference) inZone(at place) bool {
	return strings.Contains([]string{"abcpqr", "ghijkl"}[r.ToMove], at.name()[1:])
}

func (r reference) dead(piece shogi.Piece, at place) bool {
	needs := [shogi.Roles]int{shogi.Pawn: 1, shogi.Lance: 1, shogi.Knight: 2}[piece.Role()]
	y := at.y + needs*forward(piece)
	return !r.closed() && !piece.Promoted() && (y < 0 || y > 8)
}

func (r reference) doubled(piece shogi.Piece, at place) bool {
	for c := at.x; c < len(r.Pieces) && piece.Role() == shogi.Pawn && !piece.Promoted(); c += 9 {
		if r.Pieces[c] == piece {
			return true
		}
	}
	return false
}

// with returns the reference with a piece put on a square.
func (r reference) with(piece shogi.Piece, at place) reference {
	r.Pieces = slices.Clone(r.Pieces)
	r.Pieces[at.cell()] = piece
	return r
}

// outcome is what a legal action does.
type outcome struct {
	becomes shogi.Piece
	routes  int
	// loud is set for a capture or a promotion.
	loud bool
}

// actions returns the legal actions, and how many pawn drops were left out because they mate.
func (r reference) actions() (actions map[string]outcome, pawnMates int) {
	actions = map[string]outcome{}
	for from, piece := range r.places {
		if piece != 0 && piece.Seat() == r.ToMove {
			r.attacks(from, func(to place) { r.addMove(actions, from, to) })
		}
	}
	return actions, r.addDrops(actions)
}

func (r reference) addMove(actions map[string]outcome, from, to place) {
	piece, taken := r.Pieces[from.cell()], r.Pieces[to.cell()]
	if taken != 0 && taken.Seat() == r.ToMove {
		return
	}
	after := r.with(piece, to)
	after.Pieces[from.cell()] = 0
	if after.checks() > 0 {
		return
	}
	facing := piece.Facing()
	if to.down < 0 {
		facing = facing.Reverse()
	}
	add := func(mark string, promoted bool) {
		action := from.name() + to.name() + mark
		actions[action] = outcome{shogi.NewPiece(r.ToMove, piece.Role(), promoted, facing), actions[action].routes + 1, taken != 0 || mark != ""}
	}
	if !r.dead(piece, to) {
		add("", piece.Promoted())
	}
	if !piece.Promoted() && piece.Role() != shogi.Gold && piece.Role() != shogi.King && (r.inZone(from) || r.inZone(to)) {
		add("+", true)
	}
}

func (r reference) addDrops(actions map[string]outcome) (pawnMates int) {
	inCheck := r.checks() > 0
	for role := shogi.Pawn; role < shogi.King; role++ {
		if r.Hands[r.ToMove][role] == 0 {
			continue
		}
		facings := map[string]surface.Dir{"": []surface.Dir{surface.N, surface.S}[r.ToMove]}
		if r.closed() && role != shogi.Rook && role != shogi.Bishop {
			facings = map[string]surface.Dir{"^": surface.N, "v": surface.S}
		}
		for mark, facing := range facings {
			piece := shogi.NewPiece(r.ToMove, role, false, facing)
			for to, there := range r.places {
				switch {
				case there != 0 || r.dead(piece, to) || r.doubled(piece, to):
				case inCheck && r.with(piece, to).checks() > 0:
				case role == shogi.Pawn && r.pawnMates(piece, to):
					pawnMates++
				default:
					actions[" PLNSGBR"[role:role+1]+"*"+to.name()+mark] = outcome{becomes: piece}
				}
			}
		}
	}
	return pawnMates
}

func (r reference) pawnMates(pawn shogi.Piece, at place) bool {
	ahead, _ := r.step(at, 0, forward(pawn))
	if r.Pieces[ahead.cell()] != shogi.NewPiece(1-r.ToMove, shogi.King, false, surface.N) {
		return false
	}
	after := r.with(pawn, at)
	after.ToMove = 1 - r.ToMove
	replies, _ := after.actions()
	return len(replies) == 0
}
