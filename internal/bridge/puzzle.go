package bridge

import (
	"context"
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/notation"
	"github.com/tabletope/tabletope/internal/puzzle"
)

// defenderLevel is the lowest whose replies look sensible.
const defenderLevel = 3

// PuzzleRequest is the argument of "puzzle": a move, as a person might type it,
// after so many plies of the solution.
type PuzzleRequest struct {
	Puzzle puzzle.Puzzle `json:"puzzle"`
	Ply    int           `json:"ply"`
	Action string        `json:"action"`
}

// Verdict judges a move in a puzzle.
type Verdict struct {
	Right bool     `json:"right"`
	Moved Snapshot `json:"moved"`
	// Answered follows the defence, unless the game is over. After a wrong move, that defence is proved to hold.
	Answered *Snapshot `json:"answered"`
}

func (b *Bridge) judge(ctx context.Context, request PuzzleRequest) (any, error) {
	record, solution, ply := request.Puzzle.Record, request.Puzzle.Solution, request.Ply
	if ply < 0 || ply >= len(solution) || ply%2 == 1 {
		return nil, game.Refuse("not_your_turn", "the solver does not move after %d plies", ply)
	}
	record.Actions = slices.Concat(record.Actions, solution[:ply])
	p, err := b.games.Replay(record)
	if err != nil {
		return nil, err
	}
	if err := notation.Play(p, request.Action); err != nil {
		return nil, err
	}
	verdict := Verdict{Moved: snapshotOf(p)}
	verdict.Right = verdict.Moved.Record.Actions[len(record.Actions)] == solution[ply]
	if verdict.Moved.Turn.Result != nil {
		return verdict, nil
	}
	var defence string
	if rest := solution[ply+1:]; verdict.Right && len(rest) > 0 {
		defence = rest[0]
	} else if defence, err = b.refute(ctx, p, len(rest)/2); err != nil {
		return nil, err
	}
	if err := p.Apply(defence); err != nil {
		return nil, err
	}
	verdict.Answered = new(snapshotOf(p))
	return verdict, nil
}

func (b *Bridge) refute(ctx context.Context, p *game.Playthrough, within int) (string, error) {
	natural, err := b.choose(ctx, playerKey{p.Definition().Name, defenderLevel, 0}, moverView(p))
	if err != nil {
		return "", err
	}
	return puzzle.Refute(moverView(p), within, natural)
}
