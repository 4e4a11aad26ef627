package minpentai

import (
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// Preview is what a legal draft would do, as far as its seat can tell.
type Preview struct {
	// Action is the draft as a record would hold it.
	Action     string  `json:"action"`
	Pieces     []Piece `json:"pieces"`
	PointsLeft int     `json:"pointsLeft"`
	// Affordable lists the kinds of which one more may be placed.
	Affordable []Kind `json:"affordable"`
	// Placeable lists the squares still free for it.
	Placeable []Point `json:"placeable"`
	// Paths has one for each glider drafted or in sight.
	Paths []Path `json:"paths"`
}

// Path is a glider's flight through the coming run, if nothing is in the dark
// but the marked towers and no one else places anything.
type Path struct {
	Seat game.Seat `json:"seat"`
	// Drafted is set for a glider of the draft.
	Drafted bool `json:"drafted"`
	// Points has its square now and after each step. One repeats where it bounces.
	Points []Point `json:"points"`
	// End is how it breaks: "clash", "break" or "destroy". It is nil if it flies on.
	End *Event `json:"end"`
}

// Preview checks a draft of the view's seat, refusing it just as the match
// would, and shows what it would do. The empty draft is [Pass].
func (v View) Preview(action string) (Preview, error) {
	p, err := v.Guess()
	if err != nil {
		return Preview{}, err
	}
	chosen, err := p.choose(v.Seat, action)
	if err != nil {
		return Preview{}, err
	}
	b, draft := p.board, chosen.draft
	slices.SortFunc(draft, comparePlacements)
	preview := Preview{Action: action, Pieces: b.pieces(draft), PointsLeft: b.rules.Points, Affordable: []Kind{}}
	if chosen.quit == "" {
		preview.Action = b.Action(draft)
	}
	room, towersLeft := p.Room(v.Seat), b.rules.TowersPerTurn
	for _, piece := range draft {
		room.Remove(piece.Cell)
		preview.PointsLeft -= b.rules.Costs.Of(piece.Kind)
		if piece.Kind == Tower {
			towersLeft--
		}
	}
	for _, kind := range []Kind{Tower, Glider, Square} {
		if b.rules.Costs.Of(kind) <= preview.PointsLeft && (kind != Tower || towersLeft > 0) {
			preview.Affordable = append(preview.Affordable, kind)
		}
	}
	preview.Placeable, preview.Paths = b.pointsOf(room), p.paths(draft)
	return preview, nil
}

// paths plays the draft and its run, following each glider.
func (p *Position) paths(draft []Placement) []Path {
	seen := p.flying
	p.Make(draft)
	paths := make([]Path, p.flying)
	for i := range paths {
		g := &p.gliders[i]
		g.tag = uint8(i)
		paths[i] = Path{Seat: game.Seat(g.seat), Drafted: i >= seen, Points: []Point{p.board.Point(g.cell)}}
	}
	for steps := p.stepsToTurn(); steps > 0 && !p.over(); steps-- {
		breakage := p.fly()
		for _, g := range p.gliders[:p.flying] {
			path := &paths[g.tag]
			path.Points = append(path.Points, p.board.Point(g.cell))
			if kind, where := g.event(); g.broken() {
				path.End = &Event{Kind: kind, Point: p.board.Point(where)}
			}
		}
		p.settle(breakage)
	}
	return paths
}

// AppendPath appends the square of a lone glider after each of up to the given
// number of steps, were nothing else to move or be damaged. If it would destroy
// a tower, the path ends on that.
func (p *Position) AppendPath(dst []surface.Cell, from Placement, steps int) []surface.Cell {
	lone := [1]glider{{cell: from.Cell, heading: from.Heading, seat: uint8(from.Seat)}}
	for g := &lone[0]; steps > 0; steps-- {
		p.aim(lone[:])
		broken := p.move(lone[:]) || g.fate == cracksSquare && p.tiles[g.aim].kind() == Cracked
		if dst = append(dst, g.cell); broken {
			break
		}
	}
	return dst
}
