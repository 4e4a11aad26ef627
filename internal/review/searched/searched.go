// Package searched is the review's engine for gomoku, Go, chess and shogi: a search, whose score it turns into a chance.
package searched

import (
	"cmp"
	"context"
	"math"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/internal/ai/lineup/grid"
	"github.com/tabletope/tabletope/internal/review"
)

// maxLine is as much of a line as a short search can stand behind.
const maxLine = 10

// The usual nodes of a quick estimate, which take about the same time in each game.
const (
	gomokuNodes = 40_000
	menNodes    = 15_000
	// A playout of Go takes longer on a larger board, so this is divided by the number of points.
	goWork = 36_000
)

// The leads that make a win e times as likely as a loss: those to which the evaluations are fitted.
const (
	gomokuScale = 1024
	chessScale  = 250
	shogiScale  = 750
)

// New is a [review.NewEngine].
func New(p *game.Playthrough, nodes int64) (review.Engine, error) {
	switch p.Definition().Name {
	case gomoku.Name:
		return searcher{cmp.Or(nodes, gomokuNodes), logistic(gomokuScale)}, nil
	case chess.Name:
		return searcher{cmp.Or(nodes, menNodes), logistic(chessScale)}, nil
	case shogi.Name:
		return searcher{cmp.Or(nodes, menNodes), logistic(shogiScale)}, nil
	case baduk.Name:
		view := p.View(game.NoSeat).(baduk.View)
		board, err := baduk.NewBoard(view.Surface, view.Size)
		if err != nil {
			return nil, err
		}
		return searcher{cmp.Or(nodes, goWork/int64(board.Len())), linear}, nil
	}
	return nil, game.Refuse("no_review", "%s is not a game between two sides, so it has no review", p.Definition().Name)
}

type searcher struct {
	nodes int64
	// chance turns the mover's score into its chance, from 0 to 1.
	chance func(score int) float64
}

func logistic(scale float64) func(int) float64 {
	return func(score int) float64 { return 1 / (1 + math.Exp(-float64(score)/scale)) }
}

// linear reads Go's score, which is a chance already, from -1000 to 1000.
func linear(score int) float64 { return 0.5 + float64(score)/2000 }

// Estimate has no opinion while Go's dead stones are being marked.
func (s searcher) Estimate(ctx context.Context, p *game.Playthrough, work int64) (review.Estimate, error) {
	mover := p.Turn().Seats[0]
	view := p.View(mover)
	if v, ok := view.(baduk.View); ok && v.Phase == baduk.Marking {
		return review.Estimate{}, nil
	}
	analyser, err := grid.Engines.NewAnalyser(p.Definition().Name, 0)
	if err != nil {
		return review.Estimate{}, err
	}
	found, err := analyser.Analyse(ctx, view, game.Limits{Nodes: s.nodes * work})
	if err != nil {
		return review.Estimate{}, err
	}
	parts := make([]float64, 2)
	parts[mover] = s.chanceOf(found)
	parts[1-mover] = 1 - parts[mover]
	return review.Estimate{Chances: review.Percents(parts), WinIn: found.WinIn, Line: playable(p, found.Line)}, nil
}

// chanceOf keeps certainty for what is proved.
func (s searcher) chanceOf(found game.Analysis) float64 {
	switch {
	case found.WinIn > 0:
		return 1
	case found.WinIn < 0:
		return 0
	}
	return min(max(s.chance(found.Score), 0.01), 0.99)
}

func (searcher) Advise(_ context.Context, _ *game.Playthrough, _ game.Seat, known review.Estimate) (string, error) {
	return known.Line[0], nil
}

// playable cuts a line where the rules would refuse it, as when a search looks past a draw.
func playable(p *game.Playthrough, line []string) []string {
	after := p.Clone()
	for i, action := range line {
		if i == maxLine || after.Apply(action) != nil {
			return line[:i]
		}
	}
	return line
}
