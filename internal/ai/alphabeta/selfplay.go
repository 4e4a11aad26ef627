package alphabeta

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/ai/fitted"
	"github.com/tabletope/tabletope/internal/ai/search"
)

const (
	// In self-play no iteration starts after practiceNodes, and none runs on past mostPracticeNodes.
	practiceNodes, mostPracticeNodes = 400, 4000
	practicePlies                    = 240
	practiceTableBytes               = 256 << 10
	// The first randomPlies are drawn by lot, and one in randomOneIn of the rest, from
	// the moves that give away at most randomLoss, in hundredths of the game's Swing.
	randomPlies, randomOneIn, randomLoss = 6, 50, 250
	// A lead of this many times the scale, for two plies, is taken for a win.
	winningLead = 4
)

// Fitted completes a subject with the game's self-play and evaluation.
func (g *Game) Fitted(s fitted.Subject) *fitted.Subject {
	open := func(view any, corrections []int16) (Position, error) {
		p, err := g.Open(view)
		if err == nil {
			p.Correct(corrections)
		}
		return p, err
	}
	s.Game = g.Name
	s.Player = fmt.Sprintf("alpha-beta search with no policy, deepened until it has taken %d nodes", practiceNodes)
	s.Play = func(ctx context.Context, view any, corrections []int16, seed uint64) (fitted.Game, error) {
		p, err := open(view, corrections)
		if err != nil {
			return fitted.Game{}, err
		}
		return g.practise(ctx, p, winningLead*s.Scale, game.SplitMix64(seed))
	}
	s.Evaluate = func(view any, corrections []int16) (int, error) {
		p, err := open(view, corrections)
		if err != nil {
			return 0, err
		}
		return p.Evaluate(), nil
	}
	s.Appraise = func(view any, corrections []int16, tell func(string, int)) error {
		p, err := open(view, corrections)
		if err == nil {
			p.Appraise(tell)
		}
		return err
	}
	return &s
}

// practise plays a game against itself. One searcher plays it all, since its table and history make up for so few nodes.
func (g *Game) practise(ctx context.Context, p Position, winning int, random game.SplitMix64) (played fitted.Game, _ error) {
	s := &searcher{Position: p, game: g, history: new(history)}
	for len(played.Plies) < practicePlies {
		if score, over := s.ending(0); over {
			played.Outcome = For(0, p, score)
			break
		}
		s.table.prepare(practiceTableBytes)
		s.Meter = search.NewBudget(game.Limits{Nodes: mostPracticeNodes}, time.Time{}).Meter(ctx)
		moves := s.rootMoves(echoOf(p))
		best := s.deepen(moves, 1, MaxDepth, func(finding) bool { return s.Nodes < practiceNodes })
		if s.Err != nil {
			return played, s.Err
		}
		m := moves[slices.IndexFunc(moves, func(m Move) bool { return m.Code == best.line[0] })]
		ply := fitted.Ply{Score: For(0, p, best.score)}
		if !p.InCheck() && m.Gain == 0 {
			ply.Guess, ply.Slopes = For(0, p, p.Evaluate()), p.Slopes()
		}
		if len(played.Plies) < randomPlies || random.Below(randomOneIn) == 0 {
			moves = slices.DeleteFunc(moves, func(other Move) bool { return other.Code != m.Code && p.Loses(other, s.margin(randomLoss)) })
			m, ply.Random = moves[random.Below(len(moves))], true
		}
		ply.Action = p.Action(m.Code)
		played.Plies = append(played.Plies, ply)
		switch last := played.Outcome; {
		case min(last, ply.Score) > winning:
			played.Outcome = search.WinAt(0)
			return played, nil
		case max(last, ply.Score) < -winning:
			played.Outcome = -search.WinAt(0)
			return played, nil
		}
		played.Outcome = ply.Score
		p.Make(m.Code)
	}
	return played, nil
}

// For turns the mover's score into a seat's.
func For(seat game.Seat, p Rules, score int) int {
	if p.ToMove() == seat {
		return score
	}
	return -score
}
