package train

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/ai/fitted"
	"github.com/tabletope/tabletope/internal/ai/policy"
)

const (
	// rounds is how often the weights are fitted. Round n plays n shares of the games, with the weights of the round before.
	rounds = 4
	// batch is the number of games that are played at once. The first of each is held out.
	batch = 8
)

// Evaluation is a game's evaluation. Its surfaces are fitted together, so that each learns from the others' games.
type Evaluation struct {
	Rules   *game.Definition
	Subject *fitted.Subject
}

// Evaluations returns those of the subjects. A game or a surface that is not empty narrows them, perhaps to none.
func Evaluations(catalogue game.Catalogue, subjects []*fitted.Subject, gameName, surface string) (found []Evaluation, err error) {
	for _, subject := range subjects {
		rules, err := catalogue.Find(subject.Game)
		if err != nil {
			return nil, err
		}
		if e := (Evaluation{rules, subject}); cmp.Or(gameName, subject.Game) == subject.Game && len(e.Surfaces(surface)) > 0 {
			found = append(found, e)
		}
	}
	return found, nil
}

// Surfaces returns the surfaces that have files of their own. A name that is not empty narrows them.
func (e Evaluation) Surfaces(only string) []string {
	surfaces := slices.DeleteFunc(slices.Clone(surfacesOf(e.Rules)), func(name string) bool { return only != "" && only != name })
	if e.Subject.Network != nil && len(surfaces) > 0 {
		return []string{fitted.AllSurfaces}
	}
	return surfaces
}

// File names the corrections for a surface.
func (e Evaluation) File(surface string) string {
	return policy.CorrectionsName(e.Subject.Game, surface)
}

func (e Evaluation) on(surface string) ground {
	if surface == fitted.AllSurfaces {
		surface = e.Subject.Network.Surface
	}
	return ground{e.Rules, surface, e.Subject.Options}
}

// Work returns about the sum of what Fit tells advance.
func (e Evaluation) Work(s Settings) (plies int) {
	for _, surface := range surfacesOf(e.Rules) {
		plies += e.plies(s, surface)
	}
	return plies
}

func (e Evaluation) plies(s Settings, surface string) int {
	return cmp.Or(s.Positions, e.Subject.Favoured[surface], e.Subject.Positions)
}

// Fit is the corrections for one surface: their file, and its entry in the manifest.
type Fit struct {
	File  []byte
	Entry EvaluationEntry
}

// Fit plays and fits by turns, and returns the result for each surface.
func (e Evaluation) Fit(ctx context.Context, s Settings, advance func(plies int)) ([]Fit, error) {
	if e.Subject.Network != nil {
		return e.fitNetwork(ctx, s, advance)
	}
	surfaces, seeds := e.Surfaces(""), game.SplitMix64(s.Seed)
	r, logs := newRegression(e.Subject, len(surfaces)), make([]logbook, len(surfaces))
	for round := 1; round <= rounds; round++ {
		for i, surface := range surfaces {
			due := max(e.plies(s, surface)*round*(round+1)/(rounds*(rounds+1)), 1)
			log, corrections := &logs[i], r.corrections(i)
			for seeds := game.SplitMix64(seeds.Uint64()); log.plies < due; {
				games, err := e.play(ctx, surface, corrections, &seeds)
				if err != nil {
					return nil, err
				}
				for _, played := range games {
					log.enter(played, e.samples(played, corrections))
					advance(len(played.Plies))
				}
			}
			r.samples[i] = log.learned
		}
		if err := r.solve(ctx); err != nil {
			return nil, err
		}
	}
	fits := make([]Fit, len(surfaces))
	for i, surface := range surfaces {
		var err error
		if fits[i], err = e.report(surface, s, r.corrections(i), &logs[i]); err != nil {
			return nil, fmt.Errorf("%s: %w", e.File(surface), err)
		}
	}
	return fits, nil
}

// play returns a batch of games. Each has a seed of its own, so it does not matter who plays it, or when.
func (e Evaluation) play(ctx context.Context, surface string, corrections []int16, seeds *game.SplitMix64) ([]fitted.Game, error) {
	games := make([]fitted.Game, batch)
	players, ctx := errgroup.WithContext(ctx)
	players.SetLimit(runtime.GOMAXPROCS(0))
	for i := range games {
		seed := seeds.Uint64()
		players.Go(func() error {
			start, err := e.on(surface).after(nil)
			if err == nil {
				games[i], err = e.Subject.Play(ctx, moverView(start), corrections, seed)
			}
			return cmp.Or(err, ctx.Err())
		})
	}
	return games, players.Wait()
}

// samples returns the quiet positions of a game that was played with the given corrections.
func (e Evaluation) samples(played fitted.Game, corrections []int16) (samples []sample) {
	result := chance(float64(played.Outcome), e.Subject.Scale)
	target := result
	for _, ply := range slices.Backward(played.Plies) {
		if own := chance(float64(ply.Score), e.Subject.Scale); ply.Random {
			target = own
		} else {
			target = own + float64(e.Subject.Foresight*(target-own))
		}
		if len(ply.Slopes) == 0 {
			continue
		}
		s := sample{float64(ply.Guess), ply.Slopes, target, result}
		for _, slope := range ply.Slopes {
			s.judged -= float64(float64(slope.By) * float64(corrections[slope.Weight]))
		}
		samples = append(samples, s)
	}
	return samples
}

// logbook holds the self-play on one surface.
type logbook struct {
	games, plies     int
	learned, heldOut []sample
	// trials are the games that were held out.
	trials []fitted.Game
}

func (l *logbook) enter(played fitted.Game, samples []sample) {
	if l.games%batch == 0 {
		l.heldOut, l.trials = append(l.heldOut, samples...), append(l.trials, played)
	} else {
		l.learned = append(l.learned, samples...)
	}
	l.games, l.plies = l.games+1, l.plies+len(played.Plies)
}

func (e Evaluation) report(surface string, s Settings, corrections []int16, log *logbook) (Fit, error) {
	file := (&policy.Policy{Weights: corrections}).Bytes()
	if _, err := policy.Parse(file); err != nil {
		return Fit{}, err
	}
	entry := EvaluationEntry{
		File: e.File(surface), Bytes: len(file), SHA256: digest(file),
		Game: e.Subject.Game, Surface: surface, Options: e.Subject.Options, Weights: len(corrections),
		Player: e.Subject.Player, Labels: modelLabelled, Seed: s.Seed, Command: s.command("--evaluation --game " + e.Subject.Game),
		Games: log.games, Positions: len(log.learned), HeldOut: e.forecast(corrections, log.heldOut),
	}
	var err error
	if entry.RulesVersion, err = e.on(surface).rulesVersion(); err != nil {
		return Fit{}, err
	}
	if entry.PieceValues, err = e.appraise(surface, corrections, log.trials); err != nil {
		return Fit{}, err
	}
	entry.Fixtures, err = e.readings(surface, corrections, log.trials)
	return Fit{file, entry}, err
}

// Forecast is how well an evaluation foretells the results of games that it did not learn from.
type Forecast struct {
	Positions int `json:"positions"`
	// Error is the mean squared error of the chance that it gives, and Judged the same with no corrections.
	Error  float64 `json:"error"`
	Judged float64 `json:"judgedError"`
	// Agreement, for a network that also orders moves, is how often its first choice is the search's.
	Agreement float64 `json:"agreement,omitempty"`
}

func (e Evaluation) forecast(corrections []int16, samples []sample) Forecast {
	exact := make([]float64, len(corrections))
	for i, c := range corrections {
		exact[i] = float64(c)
	}
	var with, without float64
	for _, s := range samples {
		with += float64(square(chance(s.judged+s.along(exact), e.Subject.Scale) - s.result))
		without += float64(square(chance(s.judged, e.Subject.Scale) - s.result))
	}
	mean := func(sum float64) float64 { return math.Round(1e4*sum/float64(max(len(samples), 1))) / 1e4 }
	return Forecast{Positions: len(samples), Error: mean(with), Judged: mean(without)}
}
