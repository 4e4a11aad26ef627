package tessera

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
	"github.com/tabletope/tabletope/tiling"
)

// Walls returns the figure in which the board is drawn. It has no bearing on play.
func Walls() tiling.Figure { return tiling.Fish().Scaled(0.55) }

// View is a run after a tick, with all that a drawing of it needs.
type View struct {
	Figures
	// End is [Bitten] or [Limit] once the run is over.
	End string `json:"end,omitempty"`
	// Body is head first.
	Body    []surface.Cell `json:"body"`
	Heading Heading        `json:"heading"`
	// Joints[i] is 0 if Body[i] and Body[i+1] meet straight. If they meet across a
	// corner, it is the number of ticks until that closes and would cut the snake.
	Joints []int `json:"joints"`
	// Food is [surface.NoCell] while there is no room for it.
	Food    surface.Cell `json:"food"`
	Pellets []Pellet     `json:"pellets"`
	// Columns holds the lattice corners, by x.
	Columns []Column `json:"columns"`
	Clock   Clock    `json:"clock"`

	position Position
}

// Pellet is a piece that was cut off the snake.
type Pellet struct {
	Cell surface.Cell `json:"cell"`
	// Life is the number of ticks for which it can still be eaten.
	Life int `json:"life"`
}

// Clock is the change of shape that matters most: the first to close on a joint, or else the next at the head.
type Clock struct {
	Next     Split `json:"next"`
	ChangeIn int   `json:"changeIn"`
	// Hold is the number of ticks that a shape lasts, and so the most that ChangeIn can be once the first has passed.
	Hold int `json:"hold"`
	// Danger is set while the snake has a diagonal joint.
	Danger bool `json:"danger"`
}

// View returns the position as it is shown. Nothing in the game is secret.
func (p *Position) View() View {
	v := View{
		Figures: p.figures, End: p.end, Body: p.AppendBody(nil), Heading: p.Heading(), Joints: make([]int, p.body.length-1),
		Food: p.food, Pellets: p.pellets(), Columns: make([]Column, Width), position: *p,
	}
	for x := range v.Columns {
		v.Columns[x] = p.mode.column(x, v.Steps)
	}
	atHead := v.Columns[v.Body[0]%Width]
	v.Clock = Clock{Next: atHead.Next, ChangeIn: atHead.ChangeIn, Hold: hold}
	for i := range v.Joints {
		if !p.body.joint(i).diagonal() {
			continue
		}
		v.Joints[i] = p.jointOpenFor(i)
		if !v.Clock.Danger || v.Joints[i] < v.Clock.ChangeIn {
			v.Clock = Clock{Next: Square, ChangeIn: v.Joints[i], Hold: hold, Danger: true}
		}
	}
	return v
}

func (p *Position) pellets() []Pellet {
	pellets := []Pellet{}
	for c := range surface.Cell(cells) {
		if life := p.Pellet(c); life > 0 {
			pellets = append(pellets, Pellet{c, life})
		}
	}
	return pellets
}

// LegalActions lists the actions of one tick. Longer straight runs may be legal too.
func (v View) LegalActions() []string {
	if v.End != "" {
		return []string{}
	}
	return []string{string(Left), string(Forward), string(Right)}
}

// Position returns a copy of the position that the view shows. It refuses a view
// that was decoded from JSON, which lacks the state of the food's generator.
func (v View) Position() (*Position, error) {
	if v.position.mode == "" {
		return nil, game.Refuse("bad_view", "this view of %s was not made by its rules: replay the record", Name)
	}
	return &v.position, nil
}
