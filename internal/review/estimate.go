package review

import (
	"context"
	"math"

	"github.com/tabletope/tabletope/game"
)

// Estimate is how one position stands.
type Estimate struct {
	// Chances are by seat, in percent, with a draw shared. Where an engine has
	// no opinion, [Position] gives none and a [Report] repeats the last.
	Chances []int `json:"chances"`
	// WinIn is the number of actions to a forced win by the seat to move, or negated to a forced loss.
	WinIn int `json:"winIn,omitzero"`
	// Line is the expected play, in a game of alternate moves.
	Line []string `json:"line"`
	// Deep is set if it had the work of the second pass.
	Deep bool `json:"deep"`
}

// The work of an estimate in each pass, as a multiple of an engine's own measure.
const (
	quick = 1
	deep  = 10
)

// Engine is a game's source of opinions on positions that are not over. It gives the same each time it is asked.
type Engine interface {
	// Estimate does a multiple of its least work.
	Estimate(ctx context.Context, p *game.Playthrough, work int64) (Estimate, error)
	// Advise returns what a seat should play, given the position's deep estimate.
	Advise(ctx context.Context, p *game.Playthrough, seat game.Seat, known Estimate) (string, error)
}

// NewEngine returns the engine for a game, or refuses with the code "no_review".
// Nodes is the work of a quick estimate, or 0 for the game's usual.
type NewEngine func(p *game.Playthrough, nodes int64) (Engine, error)

// Position returns the estimate that a review's second pass would give the end of a game.
func Position(ctx context.Context, e Engine, p *game.Playthrough) (Estimate, error) {
	return estimate(ctx, e, p, deep)
}

func estimate(ctx context.Context, e Engine, p *game.Playthrough, work int64) (Estimate, error) {
	if result := p.Turn().Result; result != nil {
		return Estimate{Chances: Percents(Shares(*result, len(p.Seats()))), Line: []string{}, Deep: true}, nil
	}
	found, err := e.Estimate(ctx, p, work)
	found.Line, found.Deep = append([]string{}, found.Line...), work == deep
	return found, err
}

// Shares gives each seat its part of a game's one point.
func Shares(result game.Result, seats int) []float64 {
	parts := make([]float64, seats)
	for seat := range parts {
		switch result.Winner {
		case game.NoSeat:
			parts[seat] = 1 / float64(seats)
		case game.Seat(seat):
			parts[seat] = 1
		}
	}
	return parts
}

// Percents rounds the running total of the parts of 1, so that they add up to 100.
func Percents(parts []float64) []int {
	rounded, total, given := make([]int, len(parts)), 0.0, 0
	for i, part := range parts {
		total += part
		rounded[i] = int(math.Round(100*total)) - given
		given += rounded[i]
	}
	return rounded
}
