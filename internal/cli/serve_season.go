package cli

import (
	"fmt"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/season"
	"github.com/tabletope/tabletope/internal/node"
)

// seasonLimits are the flags that become options of every new season.
type seasonLimits struct{ players, sigils, moves int }

func defaultSeasonLimits() seasonLimits {
	usual := season.Defaults()
	return seasonLimits{usual.Players, usual.Sigils, usual.Moves}
}

// offer has a node host the season, of whose options it knows nothing itself.
func (l seasonLimits) offer(config *node.Config) error {
	definition, err := config.Games.Find(season.Name)
	if err != nil {
		return err
	}
	limits := game.Options{"players": l.players, "sigils": l.sigils, "moves": l.moves}
	if _, err := definition.New(limits, 0); err != nil {
		return fmt.Errorf("--season-players, --season-sigils and --season-moves: %w", err)
	}
	rules := &config.Rules.Seasons
	rules.Game, rules.Limits = definition.Name, limits
	rules.Choices = game.Options{"card": season.Defaults().Card, "crowd": 60, "arrivals": "steady", "fees": season.ETH / 20}
	return nil
}
