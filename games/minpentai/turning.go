package minpentai

import (
	"cmp"
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// turnsToAmber counts the seats from seat on to Amber.
func (r *Rules) turnsToAmber(seat game.Seat) int { return int(Amber-seat) & (r.Seats - 1) }

// turnsFromAmber counts the seats from Amber on to seat.
func (r *Rules) turnsFromAmber(seat game.Seat) int { return int(seat-Amber) & (r.Seats - 1) }

func (r *Rules) turnSeat(seat game.Seat, n int) game.Seat {
	if seat == game.NoSeat {
		return seat
	}
	return (seat + game.Seat(n)) & game.Seat(r.Seats-1)
}

func (r *Rules) turnHeading(heading surface.Dir, n int) surface.Dir {
	return (heading + surface.Dir(n*int(surface.Dirs)/r.Seats)) % surface.Dirs
}

// turn carries a piece n seats on, with its owner and its heading.
func (b *Board) turn(p Placement, n int) Placement {
	p.Seat, p.Cell = b.rules.turnSeat(p.Seat, n), b.turned[n][p.Cell]
	if p.Kind == Glider {
		p.Heading = b.rules.turnHeading(p.Heading, n)
	}
	return p
}

// ToAmber turns a placement as a seat's view is turned for a computer player.
func (b *Board) ToAmber(p Placement, seat game.Seat) Placement {
	return b.turn(p, b.rules.turnsToAmber(seat))
}

// FromAmber turns a placement chosen as Amber back to a seat's own side.
func (b *Board) FromAmber(p Placement, seat game.Seat) Placement {
	return b.turn(p, b.rules.turnsFromAmber(seat))
}

// AsAmber returns the view that a computer player gets: turned so that its
// seat is Amber, and without Run. A spectator's view is not turned.
func (v View) AsAmber() View {
	v.Run = nil
	b, err := findBoard(v.Board, v.Rule, v.Build)
	if err != nil || !b.hasSeat(v.Seat) || v.Seat == Amber {
		return v
	}
	r := &b.rules
	n := r.turnsToAmber(v.Seat)
	v.Seat = Amber
	v.Placeable = turnAll(v.Placeable, func(at Point) Point { return r.turnPoint(at, n) }, comparePoints)
	v.Out = turnAll(v.Out, func(seat game.Seat) game.Seat { return r.turnSeat(seat, n) }, cmp.Compare)
	v.Marks = turnAll(v.Marks, func(m Mark) Mark {
		return Mark{Seat: r.turnSeat(m.Seat, n), Point: r.turnPoint(m.Point, n), Step: m.Step}
	}, func(a, b Mark) int { return comparePoints(a.Point, b.Point) })
	v.Pieces = turnAll(v.Pieces, func(p Piece) Piece {
		p.Seat, p.Point = r.turnSeat(p.Seat, n), r.turnPoint(p.Point, n)
		if p.Heading != nil {
			p.Heading = new(r.turnHeading(*p.Heading, n))
		}
		return p
	}, comparePieces)
	var lit Cells
	for c, at := range b.points {
		if at.Y < len(v.Sight) && at.X < len(v.Sight[at.Y]) && v.Sight[at.Y][at.X] == '1' {
			lit.Add(b.turned[n][c])
		}
	}
	v.Sight = b.rows(lit)
	if v.Result != nil {
		v.Result = &game.Result{Reason: v.Result.Reason, Winner: r.turnSeat(v.Result.Winner, n)}
	}
	return v
}

// FromAmber turns an action chosen on v.AsAmber() back into true coordinates.
// It leaves alone what it cannot read, for the rules to refuse.
func (v View) FromAmber(action string) string {
	b, err := findBoard(v.Board, v.Rule, v.Build)
	if err != nil || !b.hasSeat(v.Seat) {
		return action
	}
	draft, err := b.parseDraft(Amber, action)
	if err != nil {
		return action
	}
	for i := range draft {
		draft[i] = b.FromAmber(draft[i], v.Seat)
	}
	return b.Action(draft)
}

// turnAll returns a turned and sorted copy. It starts from the back, as that
// order is already sorted after a half turn.
func turnAll[T any](items []T, turn func(T) T, compare func(a, b T) int) []T {
	turned := make([]T, 0, len(items))
	for _, item := range slices.Backward(items) {
		turned = append(turned, turn(item))
	}
	slices.SortFunc(turned, compare)
	return turned
}

func comparePoints(a, b Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) }

func comparePieces(a, b Piece) int {
	if a.Point == b.Point && a.Heading != nil && b.Heading != nil {
		return cmp.Compare(*a.Heading, *b.Heading)
	}
	return comparePoints(a.Point, b.Point)
}
