package bridge

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	badukai "github.com/tabletope/tabletope/internal/ai/baduk"
	"github.com/tabletope/tabletope/internal/bridge/worker"
	"github.com/tabletope/tabletope/internal/diagram"
	"github.com/tabletope/tabletope/internal/handicap"
	"github.com/tabletope/tabletope/surface"
)

// GoRequest is the argument of the methods of Go:
//
//	go.count     a record and dead stones, to the diagram.Count with their chains dead
//	go.guess     a record, to the diagram.Count that the engine expects
//	go.handicap  a record and a number of stones, to option "start" for its board
type GoRequest struct {
	Record game.Record    `json:"record"`
	Dead   []surface.Cell `json:"dead,omitempty"`
	Stones int            `json:"stones,omitempty"`
}

func (b *Bridge) callGo(method string, request GoRequest) (any, error) {
	played, err := b.games.Replay(request.Record)
	if err != nil {
		return nil, err
	}
	view, ok := played.View(game.NoSeat).(baduk.View)
	if !ok {
		return nil, worker.NoMethod("go." + method)
	}
	p, err := view.Position()
	if err != nil {
		return nil, err
	}
	switch method {
	case "count":
		return diagram.CountOf(p.Goban(), view.Komi, request.Dead), nil
	case "guess":
		guess := badukai.Guess(p)
		count := diagram.CountOf(p.Goban(), view.Komi, guess.Dead)
		if view.Phase == baduk.Playing { // until play stops, the borders are open
			count.Award(guess.Owners)
		}
		return count, nil
	case "handicap":
		return handicap.Start(p.Board(), request.Stones)
	}
	return nil, worker.NoMethod("go." + method)
}
