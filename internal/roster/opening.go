package roster

import (
	"context"
	"fmt"
	"math"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/players"
)

// openingTries is the most openings that are judged for one seed.
const openingTries = 32

// openingStyle is how a game's openings are drawn and judged.
type openingStyle struct {
	plies int
	// An opening is balanced if a search of so many nodes scores it within margin of 0.
	nodes  int64
	margin int
	// sensible, if set, narrows the legal actions to those worth drawing from.
	sensible func(view any) []string
}

// Openings returns the maker of a balanced opening for each seed. That draws
// random ones until the top level finds one even, or else takes the most even.
func (r *Roster) Openings(options game.Options) (func(ctx context.Context, seed uint64) ([]string, error), error) {
	style := r.opening
	if style.plies == 0 {
		return nil, fmt.Errorf("%s has no openings", r.definition.Name)
	}
	return func(ctx context.Context, seed uint64) (best []string, err error) {
		judge, err := players.NewAnalyser(r.definition.Name, seed)
		if err != nil {
			return nil, err
		}
		random, least := game.SplitMix64(^seed), math.MaxInt // the seed itself gives the later games' and the players'
		for try := 0; try < openingTries && least > style.margin; try++ {
			p, err := r.definition.New(options, seed)
			if err == nil {
				err = style.draw(p, &random)
			}
			if err != nil {
				return nil, err
			}
			if p.Turn().Result != nil {
				continue
			}
			verdict, err := judge.Analyse(ctx, p.View(game.NoSeat), game.Limits{Nodes: style.nodes})
			if err != nil {
				return nil, err
			}
			if lead := max(verdict.Score, -verdict.Score); lead < least {
				best, least = p.Record().Actions, lead
			}
		}
		return best, nil
	}, nil
}

func (s openingStyle) draw(p *game.Playthrough, random *game.SplitMix64) error {
	for ply := 0; ply < s.plies && p.Turn().Result == nil; ply++ {
		view := p.View(game.NoSeat)
		choices := view.(game.Lister).LegalActions()
		if s.sensible != nil {
			if fewer := s.sensible(view); len(fewer) > 0 {
				choices = fewer
			}
		}
		if err := p.Apply(choices[random.Below(len(choices))]); err != nil {
			return err
		}
	}
	return nil
}
