package train

import (
	"context"
	"math"

	"github.com/tabletope/tabletope/internal/ai/fitted"
)

// fitNetwork is Fit for an evaluation that fits itself.
func (e Evaluation) fitNetwork(ctx context.Context, s Settings, advance func(int)) ([]Fit, error) {
	learned, err := e.Subject.Network.Learn(ctx, s.Seed, e.Work(s), advance)
	if err != nil {
		return nil, err
	}
	fit, err := e.report(fitted.AllSurfaces, s, learned.Weights, &logbook{games: learned.Games, trials: learned.Trials})
	if err != nil {
		return nil, err
	}
	round := func(x float64) float64 { return math.Round(1e4*x) / 1e4 }
	fit.Entry.Positions = learned.Positions
	fit.Entry.HeldOut = Forecast{learned.HeldOut, round(learned.Error), round(learned.Judged), round(learned.Agreement)}
	return []Fit{fit}, nil
}
