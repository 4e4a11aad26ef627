package train

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/tabletope/tabletope/game"
)

// ground is where self-play takes place: a game on one surface, with any other options.
type ground struct {
	rules   *game.Definition
	surface string
	options game.Options
}

func surfacesOf(rules *game.Definition) []string {
	return rules.Options[slices.IndexFunc(rules.Options, func(o game.Option) bool { return o.Name == "surface" })].Choices
}

// after returns the game that begins with the given actions.
func (g ground) after(actions []string) (*game.Playthrough, error) {
	options := game.Options{"surface": g.surface}
	maps.Copy(options, g.options)
	return game.Catalogue{g.rules}.Replay(game.Record{Game: g.rules.Name, Options: options, Actions: actions})
}

// viewAfter returns the mover's view after actions that are parted by spaces.
func (g ground) viewAfter(actions string) (any, error) {
	played, err := g.after(strings.Fields(actions))
	if err != nil {
		return nil, err
	}
	if played.Turn().Result != nil {
		return nil, errors.New("the game is over")
	}
	return moverView(played), nil
}

func moverView(p *game.Playthrough) any { return p.BriefView(p.Turn().Seats[0]) }
