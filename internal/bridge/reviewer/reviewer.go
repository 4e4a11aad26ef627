// Package reviewer is what the pages of analysis ask, in either WebAssembly program.
package reviewer

import (
	"bytes"
	"context"
	"encoding/json"
	"sync"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/bridge/worker"
	"github.com/tabletope/tabletope/internal/review"
)

// reportEvery decides only how often the page hears of a review, and never what that finds.
const reportEvery = 200 * time.Millisecond

// Reviewer keeps the last review asked for. A new worker begins it again, and finds the same.
// It is safe for concurrent use.
type Reviewer struct {
	games     game.Catalogue
	newEngine review.NewEngine

	working sync.Mutex
	record  []byte
	review  *review.Review
}

// New returns a reviewer of the given games.
func New(games game.Catalogue, newEngine review.NewEngine) *Reviewer {
	return &Reviewer{games: games, newEngine: newEngine}
}

// Call runs the methods that follow "review.", each of which takes a bare record:
//
//	advance   works on the game's review for a moment, and gives its review.Report
//	position  gives the review.Estimate of its last position
func (r *Reviewer) Call(ctx context.Context, method string, record []byte) (any, error) {
	switch method {
	case "advance":
		return r.advance(ctx, record)
	case "position":
		p, engine, err := r.open(record)
		if err != nil {
			return nil, err
		}
		return review.Position(ctx, engine, p)
	}
	return nil, worker.NoMethod("review." + method)
}

func (r *Reviewer) advance(ctx context.Context, record []byte) (review.Report, error) {
	r.working.Lock()
	defer r.working.Unlock()
	if r.review == nil || !bytes.Equal(r.record, record) {
		p, engine, err := r.open(record)
		if err != nil {
			return review.Report{}, err
		}
		if r.review, err = review.New(engine, p); err != nil {
			return review.Report{}, err
		}
		r.record = record
	}
	for began := time.Now(); !r.review.Done() && time.Since(began) < reportEvery; {
		if err := r.review.Step(ctx); err != nil {
			return review.Report{}, err
		}
	}
	return r.review.Report(), nil
}

func (r *Reviewer) open(encoded []byte) (*game.Playthrough, review.Engine, error) {
	var record game.Record
	if err := json.Unmarshal(encoded, &record); err != nil {
		return nil, nil, err
	}
	p, err := r.games.Replay(record)
	if err != nil {
		return nil, nil, err
	}
	engine, err := r.newEngine(p, 0)
	return p, engine, err
}
