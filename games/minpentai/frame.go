package minpentai

import (
	"cmp"
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// Frame is one step of a run as a viewer saw it. Standing, Marks, Sight and Out
// are all in a run's first frame, and afterwards only when they have changed.
type Frame struct {
	Step    int      `json:"step"`
	Gliders []Flight `json:"gliders"`
	Events  []Event  `json:"events,omitempty"`
	// Standing holds the pieces that are not gliders.
	Standing []Piece     `json:"standing,omitzero"`
	Marks    []Mark      `json:"marks,omitzero"`
	Sight    []string    `json:"sight,omitzero"`
	Out      []game.Seat `json:"out,omitzero"`
}

// Flight is a glider's move in one step, ending on its Point. It has no
// identity, which would tell whether it is one that was seen before.
type Flight struct {
	Seat game.Seat `json:"seat"`
	Point
	// Heading is the one that it has after the step.
	Heading surface.Dir `json:"heading"`
	// From is where it was a step earlier, or Point if it has not moved.
	From Point `json:"from"`
	// Gone is set if it is not to be seen after the step: it broke, or flew into the dark.
	Gone bool `json:"gone,omitzero"`
}

// Event is something that the viewer saw happen on a square.
type Event struct {
	// Kind is "cancel" (placements vanished), "bounce" (a glider turned), "clash"
	// (gliders broke each other), "crack" or "break" (of a square) or "destroy" (of a tower).
	Kind string `json:"kind"`
	Point
}

// Watch runs up to the given number of steps, and returns a frame for the
// present and one for each step, as a seat sees them or with NoSeat whole.
func (p *Position) Watch(seat game.Seat, steps int) []Frame {
	return p.film(p.board.viewerOf(seat), Cells{}, steps)
}

// Replay returns the frames of each run of a record, as a seat saw them or with
// NoSeat whole.
func Replay(record game.Record, seat game.Seat) ([][]Frame, error) {
	match, err := game.Catalogue{Definition()}.Replay(record)
	if err != nil {
		return nil, err
	}
	b, err := boardOf(match.Record().Options, record.Seed)
	if err != nil {
		return nil, err
	}
	s, runs := state{now: b.start}, [][]Frame{}
	for _, action := range record.Actions {
		before := s.latest
		if err := s.Apply(action); err != nil {
			return nil, err
		}
		if s.latest != before {
			runs = append(runs, s.latest.frames(b.viewerOf(seat)))
		}
	}
	return runs, nil
}

func (r *run) frames(v viewer) []Frame {
	p := r.before
	cancelled := p.Make(r.placements)
	// A square lit only by a tower of this turn was dark while pieces were placed on it.
	return p.film(v, cancelled.And(r.before.lit(v)), p.stepsToTurn())
}

func (p *Position) film(v viewer, cancelled Cells, steps int) []Frame {
	first := p.scene(v)
	lit := p.lit(v)
	for _, g := range p.gliders[:p.flying] {
		if at := p.board.Point(g.cell); lit.Has(g.cell) {
			first.Gliders = append(first.Gliders, Flight{Seat: game.Seat(g.seat), Point: at, Heading: g.heading, From: at})
		}
	}
	for c := range cancelled.All() {
		first.Events = append(first.Events, Event{Kind: "cancel", Point: p.board.Point(c)})
	}
	first.sort()
	frames, last := []Frame{first}, first
	for ; steps > 0 && !p.over(); steps-- {
		frame := p.filmStep(v)
		frames = append(frames, frame.since(last))
		last = frame
	}
	return frames
}

// scene returns a frame with all but its gliders and events.
func (p *Position) scene(v viewer) Frame {
	return Frame{
		Step: p.step, Gliders: []Flight{}, Standing: p.board.pieces(p.shownStanding(v)),
		Marks: p.marks(v), Sight: p.board.rows(p.lit(v)), Out: p.seatsOut(),
	}
}

// filmStep takes a step. It shows what happened on the squares that are in
// sight after it, as last-seen does, and to the viewer's own standing pieces.
func (p *Position) filmStep(v viewer) Frame {
	var own Cells
	if v >= 0 {
		own = p.towers[v].Or(p.squares[v])
	}
	breakage := p.fly()
	moves := slices.Clone(p.gliders[:p.flying])
	p.settle(breakage)

	b, frame, lit := p.board, p.scene(v), p.lit(v)
	for _, g := range moves {
		// What happens at the edge of the light happens in the dark.
		if g.fate == clashes && !lit.Has(g.from) && !slices.ContainsFunc(moves, g.sharesSquare) {
			continue
		}
		if g.fate == breaksSquare && !lit.Has(g.aim) && !own.Has(g.aim) {
			g.cell = g.aim
		}
		kind, where := g.event()
		if kind != "" && (lit.Has(where) || own.Has(where) && g.fate != clashes) {
			frame.Events = append(frame.Events, Event{Kind: kind, Point: b.Point(where)})
		}
		if g.fate == cracksSquare && lit.Has(g.cell) {
			frame.Events = append(frame.Events, Event{Kind: "bounce", Point: b.Point(g.cell)})
		}
		if lit.Has(g.from) || lit.Has(g.cell) || g.fate == destroysTower && own.Has(g.cell) {
			vanished := b.seats() > 2 && p.out[g.seat]
			frame.Gliders = append(frame.Gliders, Flight{
				Seat: game.Seat(g.seat), Point: b.Point(g.cell), Heading: g.heading, From: b.Point(g.from),
				Gone: g.broken() || vanished || !lit.Has(g.cell),
			})
		}
	}
	frame.sort()
	return frame
}

// sharesSquare reports whether an opposing glider ended the step on the same square.
func (g *glider) sharesSquare(other glider) bool { return other.cell == g.cell && other.seat != g.seat }

// event names what the glider did in the step just taken, and says where.
func (g *glider) event() (kind string, where surface.Cell) {
	switch g.fate {
	case flies:
		return "", g.cell
	case clashes:
		return "clash", g.cell
	case cracksSquare:
		return "crack", g.aim
	case breaksSquare:
		return "break", g.aim
	case destroysTower:
		return "destroy", g.aim
	default:
		return "bounce", g.cell
	}
}

// sort hides the order in which gliders were placed, and how many did the same in the dark.
func (f *Frame) sort() {
	slices.SortFunc(f.Gliders, func(a, b Flight) int {
		order := cmp.Or(comparePoints(a.Point, b.Point), comparePoints(a.From, b.From), cmp.Compare(a.Heading, b.Heading))
		switch {
		case order != 0 || a.Gone == b.Gone:
			return order
		case a.Gone:
			return 1
		}
		return -1
	})
	slices.SortFunc(f.Events, func(a, b Event) int { return cmp.Or(comparePoints(a.Point, b.Point), cmp.Compare(a.Kind, b.Kind)) })
	f.Events = slices.Compact(f.Events)
}

// since leaves out what has not changed from the frame before.
func (f Frame) since(before Frame) Frame {
	f.Standing, f.Marks = changed(f.Standing, before.Standing), changed(f.Marks, before.Marks)
	f.Sight, f.Out = changed(f.Sight, before.Sight), changed(f.Out, before.Out)
	return f
}

func changed[T comparable](now, before []T) []T {
	if slices.Equal(now, before) {
		return nil
	}
	return now
}
