package mine

import (
	"context"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/internal/puzzle"
	"github.com/tabletope/tabletope/internal/puzzle/proof"
	"github.com/tabletope/tabletope/players"
)

const (
	// Weak players are quick, and leave many wins on the board.
	topLevel  = 3
	moveNodes = 600
	// A game's first plies are too much like other games', and one that goes on long is left unfinished.
	firstPly, lastPly = 12, 160
	// In so many of its last plies, a win is likely.
	endPlies = 5
	// screenNodes bounds the first look at a position.
	screenNodes = 20_000
)

// prospect plays one game, and returns the puzzles in it that may be wanted.
func (b Board) prospect(ctx context.Context, seed uint64, wanted quota, nodes int64) ([]puzzle.Puzzle, error) {
	records, err := b.selfPlay(ctx, seed)
	if err != nil {
		return nil, err
	}
	games := game.Catalogue{b.Game}
	var found []puzzle.Puzzle
	for i, record := range records {
		p, err := games.Replay(record)
		if err != nil {
			return nil, err
		}
		board, err := proof.Of(p.View(game.NoSeat))
		if err != nil {
			return nil, err
		}
		if least, most := wanted.lengths(); !board.Threatened() { // or the first move would be no choice
			most = min(most, screen(board, len(records)-i <= endPlies))
			if p, ok := puzzle.Find(games, record, least, most, nodes); ok {
				found = append(found, p)
			}
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	return found, nil
}

// screen returns the length of the longest win that is worth a full search: that
// of a win by threats alone, which is quick to find, or as a game ends that of a quiet one.
func screen(board proof.Board, ending bool) int {
	prover := proof.Prover{Position: board, Budget: screenNodes, Forcing: true}
	for moves := 1; moves <= puzzle.MaxMoves; moves++ {
		if prover.Wins(moves) && !prover.Spent() {
			return moves
		}
	}
	if ending {
		return (endPlies + 1) / 2
	}
	return 0
}

// selfPlay returns a record for each position of a game between two of the lower levels.
func (b Board) selfPlay(ctx context.Context, seed uint64) (records []game.Record, err error) {
	options := game.Options{"surface": b.Surface}
	if b.Game.Name == gomoku.Name {
		options["size"] = gomokuSize
	}
	p, err := b.Game.New(options, 0)
	if err != nil {
		return nil, err
	}
	random := game.SplitMix64(seed)
	var seated [2]game.Player
	for seat := range seated {
		if seated[seat], err = players.New(b.Game.Name, 1+random.Below(topLevel), random.Uint64()); err != nil {
			return nil, err
		}
	}
	for ply := 1; ply <= lastPly; ply++ {
		seat, before := p.Turn().Seats[0], p.Position()
		action, err := seated[seat].Act(ctx, p.View(seat), game.Limits{Nodes: moveNodes})
		if err != nil {
			return nil, err
		}
		if err := p.Apply(action); err != nil || p.Turn().Result != nil {
			return records, err
		}
		record := p.Record()
		if _, ok := record.Options["start"]; ok { // where a position can be set up, the last move is history enough
			record.Options["start"], record.Actions = before, []string{action}
		}
		if ply >= firstPly {
			records = append(records, record)
		}
	}
	return records, nil
}
