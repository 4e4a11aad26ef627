// Package baduk holds the rules of Go, whose English name is a keyword here, on
// eight surfaces, any custom gluing and three crystal lattices. They use only
// a graph of points.
//
// [Definition] serves hosts, which play by names and views. [Position] serves
// searches, and [Goban] their playouts, which need no history.
package baduk

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/custom"
	"github.com/tabletope/tabletope/surface"
)

// Name is the game's name in records.
const Name = "go"

// The values of option "scoring".
const (
	// ScoreBoard counts the board as it stands after two passes.
	ScoreBoard = "board"
	// ScoreAgreed lets the players first agree on which stones are dead.
	ScoreAgreed = "agreed"
)

// The actions that name no point.
const (
	PassAction = "pass"
	// DeadAction proposes that no stone is dead or, followed by points, that those are.
	DeadAction   = "dead"
	AcceptAction = "accept"
	ResumeAction = "resume"
)

// Definition describes Go to a host. Its views are of type [View].
func Definition() *game.Definition {
	var names []string
	size := game.Option{Name: "size", Default: 19, Min: 2, Max: 25, DependsOn: "surface", Ranges: map[string]game.Range{}}
	for _, kind := range kinds {
		names, size.Ranges[kind.name] = append(names, kind.name), kind.sizes
	}
	size.Ranges[custom.Prefix] = game.Range{Default: 9, Min: custom.MinSize, Max: custom.MaxSize}
	return &game.Definition{
		Name: Name,
		Options: []game.Option{
			{Name: "surface", Default: surface.Plane, Choices: names, Prefix: custom.Prefix, Canonical: custom.Canonical},
			size,
			{Name: "komi", Default: 7.5, Min: -1000, Max: 1000, Step: 0.5},
			{Name: "start", Default: ""},
			{Name: "scoring", Default: ScoreBoard, Choices: []string{ScoreBoard, ScoreAgreed}},
		},
		Style:  game.Alternating,
		Policy: game.Policy{Undo: true, Clocks: true, Takeover: true},
		Seats:  func(game.Options) []string { return []string{Black.String(), White.String()} },
		Start: func(o game.Options, _ uint64) (game.State, error) {
			return newState(Terms{o["surface"].(string), o["size"].(int), o["komi"].(float64), o["start"].(string), o["scoring"].(string)})
		},
		Tidy: tidy,
	}
}

// Terms are a game's options.
type Terms struct {
	Surface string  `json:"surface"`
	Size    int     `json:"size"`
	Komi    float64 `json:"komi"`
	// Start is the position from which play began, or "" for an empty board. A [View] has it in canonical form.
	Start   string `json:"start"`
	Scoring string `json:"scoring"`
}
