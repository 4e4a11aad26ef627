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
	moveNodes = 400
	// randomPlies open each game, or most would begin alike.
	randomPlies = 6
	// A game's first plies are too much like other games', and one that goes on long is left unfinished.
	firstPly, lastPly = 12, 120
	// In so many of its last plies, a win is likely.
	endPlies = 7
	// The first look at a position gets this many times fewer nodes than a proof.
	screenShare = 80
)

// prospect plays one game, and returns the puzzles in it that are wanted, at most one of a grade.
func (b Board) prospect(ctx context.Context, seed uint64, wanted quota, nodes int64) ([]puzzle.Puzzle, error) {
	records, err := b.selfPlay(ctx, seed)
	if err != nil {
		return nil, err
	}
	games := game.Catalogue{b.Game}
	var found []puzzle.Puzzle
	for i, record := range records {
		start, err := games.Replay(record)
		if err != nil {
			return nil, err
		}
		board, err := proof.Of(start.View(game.NoSeat))
		if err != nil {
			return nil, err
		}
		if board.Threatened() { // the first move would be no choice
			continue
		}
		// A win by threats alone is quick to find. One with a quiet move is sought only where it is likely.
		p, ok := puzzle.Suggest(start, board, &proof.Prover{Position: board, Budget: nodes / screenShare, Forcing: true}, board.Horizon()+2)
		if later := records[i+1:]; !ok && len(later) < endPlies {
			p, ok = puzzle.Suggest(start, board, &proof.Prover{Position: board, Budget: nodes}, quietReach(board, later, nodes/screenShare))
		}
		if ok && wanted[p.Grade-1] > 0 && p.VerifyWithin(games, nodes) == nil {
			found, wanted[p.Grade-1] = append(found, p), 0
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	return found, nil
}

// quietReach returns the longest win that is worth a full search. That is one
// move more if the move that was played wins in so many.
func quietReach(board proof.Board, later []game.Record, nodes int64) int {
	reach := board.Horizon() + 1
	if len(later) == 0 {
		return reach
	}
	played, err := board.Parse(later[0].Actions[len(later[0].Actions)-1])
	prover := proof.Prover{Position: board, Budget: nodes}
	if err == nil && prover.WinsWith(played, reach+1) && !prover.Spent() {
		reach++
	}
	return reach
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
		view, action := p.View(seat), ""
		if legal := view.(game.Lister).LegalActions(); ply <= randomPlies {
			action = legal[random.Below(len(legal))]
		} else if action, err = seated[seat].Act(ctx, view, game.Limits{Nodes: moveNodes}); err != nil {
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
