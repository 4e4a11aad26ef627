package gomoku

import (
	"context"
	"fmt"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/internal/ai/fitted"
	"github.com/tabletope/tabletope/surface"
)

// roundShares divide the positions among the rounds, in percent. Each round plays
// by the weights of the one before, and fits new ones to the last remembered rounds.
var roundShares = [...]int{2, 6, 14, 28, 50}

const (
	remembered  = 3
	valueEpochs = 12
	// heldOutShare is the positions, in percent, that are played besides to judge the result by.
	heldOutShare = 2
	// extraPlanes is how many more games the plane gets than each other surface: it has the most edge to learn.
	extraPlanes = 3
	// fixtureSurface has both kinds of seam.
	fixtureSurface = surface.Klein
)

// Fitted describes the model to the trainer.
func Fitted() *fitted.Subject {
	return &fitted.Subject{
		Game:      rules.Name,
		Options:   game.Options{"size": lessonSize},
		Positions: 100_000,
		Player:    fmt.Sprintf("the full search, for %d nodes a move", lessonNodes),
		Network:   &fitted.Network{Weights: weightCount, Surface: fixtureSurface, Learn: learn},
		Evaluate: func(view any, weights []int16) (int, error) {
			setup, err := setupOf(view)
			if err != nil {
				return 0, err
			}
			return newPosition(setup, newModel(restored(weights)), 0).look().value(0), nil
		},
	}
}

// learn plays and fits by turns. It starts from the rule of thumb, and never from the weights that are built in.
func learn(ctx context.Context, seed uint64, positions int, advance func(int)) (learned fitted.Learned, err error) {
	seeds, start := game.SplitMix64(seed), newModel(ruleOfThumb())
	var rounds [][]lesson
	m, teacher := start, start
	for _, share := range roundShares {
		lessons, err := playLessons(ctx, m, seeds.Uint64(), positions*share/100, advance)
		if err != nil {
			return learned, err
		}
		rounds, learned.Games = append(rounds, lessons), learned.Games+len(lessons)
		lessons = slices.Concat(rounds[max(0, len(rounds)-remembered):]...)
		if learned.Weights, err = fit(ctx, m, lessons, seeds.Uint64()); err != nil {
			return learned, err
		}
		learned.Positions, teacher, m = verdicts(lessons), m, newModel(learned.Weights)
	}
	// The model must not be judged by a search that it has guided itself.
	heldOut, err := playLessons(ctx, teacher, seeds.Uint64(), positions*heldOutShare/100, func(int) {})
	if err != nil {
		return learned, err
	}
	learned.Games, learned.HeldOut = learned.Games+len(heldOut), verdicts(heldOut)
	learned.Error, learned.Agreement = m.sit(heldOut)
	learned.Judged, _ = start.sit(heldOut)
	learned.Weights = stored(learned.Weights)
	learned.Trials, err = trials(heldOut)
	return learned, err
}

// playLessons plays on every surface in turn until the games have more than so many verdicts.
// Each game has a seed of its own, so it does not matter who plays it, or when.
func playLessons(ctx context.Context, m *model, seed uint64, wanted int, advance func(int)) (lessons []lesson, err error) {
	seeds := game.SplitMix64(seed)
	surfaces := slices.Concat(rules.Definition().Options[0].Choices, slices.Repeat([]string{surface.Plane}, extraPlanes))
	for found := 0; found <= wanted; {
		batch := make([]lesson, len(surfaces))
		var players errgroup.Group
		players.SetLimit(runtime.GOMAXPROCS(0))
		for i, name := range surfaces {
			random := game.SplitMix64(seeds.Uint64())
			players.Go(func() error {
				board, err := rules.NewBoard(name, lessonSize)
				if err == nil {
					batch[i], err = playLesson(ctx, board, m, random)
				}
				return err
			})
		}
		if err := players.Wait(); err != nil {
			return nil, err
		}
		lessons, found = append(lessons, batch...), found+verdicts(batch)
		advance(verdicts(batch))
	}
	return lessons, nil
}

func verdicts(lessons []lesson) (n int) {
	for _, l := range lessons {
		for _, at := range l.plies {
			if at.best != surface.NoCell {
				n++
			}
		}
	}
	return n
}

// fit returns new weights. Any model will do to replay the lessons with.
func fit(ctx context.Context, m *model, lessons []lesson, seed uint64) ([]int16, error) {
	random, appeal := game.SplitMix64(seed), new(appealFitter)
	var examples []example
	for _, l := range lessons {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		l.review(m, func(p *position, at ply) {
			examples = append(examples, exampleOf(p, at.chance))
			appeal.learn(p, at.best)
		})
	}
	value, weights := newValueFitter(&random), make([]int16, weightCount)
	if err := value.fit(ctx, examples, valueEpochs, &random); err != nil {
		return nil, err
	}
	value.store(weights)
	appeal.store(weights)
	return weights, nil
}

// sit returns the mean squared error of the model's chances in some lessons, and how often it names their best move.
func (m *model) sit(lessons []lesson) (squaredError, agreement float64) {
	var moves picker
	for _, l := range lessons {
		l.review(m, func(p *position, at ply) {
			miss := float64(chanceOf(p.look().value(p.mover)) - at.chance)
			squaredError += float64(miss * miss)
			moves.startAlone(p, 0, true)
			if c, _ := moves.next(p); c == at.best {
				agreement++
			}
		})
	}
	n := float64(verdicts(lessons))
	return squaredError / n, agreement / n
}

func trials(lessons []lesson) (games []fitted.Game, err error) {
	board, err := rules.NewBoard(fixtureSurface, lessonSize)
	for _, l := range lessons {
		if l.board == board {
			var played fitted.Game
			for _, at := range l.plies {
				played.Plies = append(played.Plies, fitted.Ply{Action: board.Name(at.played)})
			}
			games = append(games, played)
		}
	}
	return games, err
}
