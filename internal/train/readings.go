package train

import (
	"errors"
	"slices"
	"strings"

	"github.com/tabletope/tabletope/internal/ai/fitted"
)

// Reading is a position and what an evaluation must say of it.
type Reading struct {
	// Actions lead to the position, and are parted by spaces.
	Actions string `json:"actions"`
	// Score is for the seat to act.
	Score int `json:"score"`
}

// readings takes positions from three stages of the longest of some games.
func (e Evaluation) readings(surface string, corrections []int16, games []fitted.Game) (readings []Reading, err error) {
	longest := slices.MaxFunc(games, func(a, b fitted.Game) int { return min(len(a.Plies), lastStage) - min(len(b.Plies), lastStage) })
	for _, stage := range stages {
		var actions []string
		for _, ply := range longest.Plies[:min(stage, len(longest.Plies)-1)] {
			actions = append(actions, ply.Action)
		}
		reading, err := e.reading(surface, corrections, strings.Join(actions, " "))
		if err != nil {
			return nil, err
		}
		readings = append(readings, reading)
	}
	return slices.Compact(readings), nil
}

func (e Evaluation) reading(surface string, corrections []int16, actions string) (Reading, error) {
	view, err := e.on(surface).viewAfter(actions)
	if err != nil {
		return Reading{}, err
	}
	score, err := e.Subject.Evaluate(view, corrections)
	return Reading{actions, score}, err
}

// appraise returns the mean worth of each kind of piece, over some of the quiet positions of some games.
func (e Evaluation) appraise(surface string, corrections []int16, games []fitted.Game) (map[string]int, error) {
	const every = 3
	if e.Subject.Appraise == nil {
		return nil, nil
	}
	sums, counts := map[string]int{}, map[string]int{}
	tell := func(piece string, worth int) { sums[piece], counts[piece] = sums[piece]+worth, counts[piece]+1 }
	for _, played := range games {
		p, err := e.on(surface).after(nil)
		if err != nil {
			return nil, err
		}
		for i, ply := range played.Plies {
			if i%every == 0 && len(ply.Slopes) > 0 {
				err = e.Subject.Appraise(moverView(p), corrections, tell)
			}
			if err := errors.Join(err, p.Apply(ply.Action)); err != nil {
				return nil, err
			}
		}
	}
	for piece, n := range counts {
		sums[piece] /= n
	}
	return sums, nil
}
