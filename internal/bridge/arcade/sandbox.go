package arcade

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/minpentai"
)

// SandboxRequest is a Minpentai position and what to do to it, in the order of the fields.
type SandboxRequest struct {
	Options game.Options `json:"options"`
	// Position is a position's line. Without one it is the start of a match.
	Position string           `json:"position,omitempty"`
	Remove   *minpentai.Point `json:"remove,omitempty"`
	Put      *minpentai.Piece `json:"put,omitempty"`
	// Actions, one for each seat, are played as a turn of a match. They take the place of Steps.
	Actions []string `json:"actions,omitempty"`
	Steps   int      `json:"steps,omitempty"`
	// Seat is the viewer, or NoSeat for the whole board.
	Seat game.Seat `json:"seat"`
}

// Sandbox is a position that may have been set up by hand.
type Sandbox struct {
	Position string `json:"position"`
	// View has as its run whatever the request ran.
	View minpentai.View `json:"view"`
	// Paths are those of the gliders in the view.
	Paths []minpentai.Path `json:"paths"`
}

func playSandbox(r SandboxRequest) (Sandbox, error) {
	p, err := r.edited()
	if err != nil {
		return Sandbox{}, err
	}
	var run []minpentai.Frame
	switch {
	case len(r.Actions) > 0:
		match := p.State()
		for _, action := range r.Actions {
			if err := match.Apply(action); err != nil {
				return Sandbox{}, err
			}
		}
		view := match.View(r.Seat).(minpentai.View)
		return Sandbox{Position: match.Position(), View: view, Paths: pathsIn(view)}, nil
	case r.Steps > 0:
		run = p.Watch(r.Seat, r.Steps)
	}
	view := p.View(r.Seat)
	view.Run = run
	return Sandbox{Position: p.String(), View: view, Paths: pathsIn(view)}, nil
}

func (r SandboxRequest) edited() (p *minpentai.Position, err error) {
	if r.Position == "" {
		p, err = minpentai.NewPosition(r.Options, 0)
	} else {
		p, err = minpentai.ParsePosition(r.Options, r.Position)
	}
	if err == nil && r.Remove != nil {
		err = p.Remove(*r.Remove)
	}
	if err == nil && r.Put != nil {
		err = p.Put(*r.Put)
	}
	return p, err
}

// pathsIn previews a pass, which any seat may make until the match is over.
func pathsIn(view minpentai.View) []minpentai.Path {
	view.Seat = minpentai.Cyan
	preview, err := view.Preview(minpentai.Pass)
	if err != nil {
		return []minpentai.Path{}
	}
	return preview.Paths
}
