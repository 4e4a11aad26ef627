// Package simulated is the review's engine for Minpentai. No search scores a game played in
// the dark, so it plays the match out many times, with each seat shown only its own view.
package simulated

import (
	"cmp"
	"context"
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/minpentai"
	"github.com/tabletope/tabletope/internal/ai/lineup"
	minpentaiai "github.com/tabletope/tabletope/internal/ai/minpentai"
	"github.com/tabletope/tabletope/internal/review"
)

const usualMatches = 20

// New is a [review.NewEngine] for a match of Minpentai. A node is one match played out.
func New(_ *game.Playthrough, nodes int64) (review.Engine, error) {
	return simulator{cmp.Or(nodes, usualMatches)}, nil
}

type simulator struct{ matches int64 }

func rung(name string, seed uint64) (game.Player, error) {
	return lineup.Lineup{minpentaiai.Engine}.New(minpentai.Name, slices.Index(minpentaiai.Rungs, name)+1, seed)
}

// Estimate uses the same seeds in every position, so that less of a difference between two is luck.
func (s simulator) Estimate(ctx context.Context, p *game.Playthrough, work int64) (review.Estimate, error) {
	matches := s.matches * work
	parts := make([]float64, len(p.Seats()))
	for seed := range uint64(matches) {
		result, err := playOut(ctx, p.Clone().(*game.Playthrough), seed)
		if err != nil {
			return review.Estimate{}, err
		}
		for seat, share := range review.Shares(result, len(parts)) {
			parts[seat] += share / float64(matches)
		}
	}
	return review.Estimate{Chances: review.Percents(parts)}, nil
}

// playOut seats one Planner everywhere, since it remembers nothing from one action to the next.
func playOut(ctx context.Context, p *game.Playthrough, seed uint64) (game.Result, error) {
	planner, err := rung("planner", seed)
	for err == nil && p.Turn().Result == nil {
		var action string
		if action, err = planner.Act(ctx, p.BriefView(p.Turn().Seats[0]), game.Limits{}); err == nil {
			err = p.Apply(action)
		}
	}
	if err != nil {
		return game.Result{}, err
	}
	return *p.Turn().Result, nil
}

func (simulator) Advise(ctx context.Context, p *game.Playthrough, seat game.Seat, _ review.Estimate) (string, error) {
	seer, err := rung("seer", 0)
	if err != nil {
		return "", err
	}
	return seer.Act(ctx, p.BriefView(seat), game.Limits{})
}
