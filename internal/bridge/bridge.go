// Package bridge is what the web app asks of the grid games' rules and computer
// players, which run beside it as WebAssembly. Every call
// carries the whole record, so the page and the worker cannot come to disagree about a game.
package bridge

import (
	"context"
	"strings"
	"sync"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/bridge/reviewer"
	"github.com/tabletope/tabletope/internal/bridge/worker"
	"github.com/tabletope/tabletope/internal/compose"
	"github.com/tabletope/tabletope/internal/diagram"
	"github.com/tabletope/tabletope/internal/everywhere"
	"github.com/tabletope/tabletope/internal/notation"
	"github.com/tabletope/tabletope/internal/review/searched"
	"github.com/tabletope/tabletope/internal/share"
	"github.com/tabletope/tabletope/internal/topology"
	"github.com/tabletope/tabletope/internal/why"
	"github.com/tabletope/tabletope/surface"
)

// Request is the argument of the methods for any game, but for "read", which takes a file's bytes.
type Request struct {
	Record game.Record `json:"record"`
	// Action is what "play" is to play, as a person might type it.
	Action string `json:"action,omitempty"`
	// Level is how well "choose" is to choose.
	Level int `json:"level,omitempty"`
	// Format is what "write" is to write: "pgn" or "kif".
	Format string `json:"format,omitempty"`
}

// Snapshot is a replayed record.
type Snapshot struct {
	Record game.Record `json:"record"`
	Turn   game.Turn   `json:"turn"`
	// View is that of the seat to act, or a spectator's once the game is over.
	View any `json:"view"`
	// Tableau is set in a game whose men move.
	Tableau *diagram.Tableau `json:"tableau,omitempty"`
	// Goban is set in a game of Go.
	Goban *diagram.Goban `json:"goban,omitempty"`
}

// NewPlayer makes the computer player of a game at a level.
type NewPlayer func(gameName string, level int, seed uint64) (game.Player, error)

// Bridge answers the web app's calls. It is safe for concurrent use.
type Bridge struct {
	games     game.Catalogue
	newPlayer NewPlayer
	reviewer  *reviewer.Reviewer

	thinking sync.Mutex // a cancelled search may still be unwinding when the next begins
	player   game.Player
	playerIs playerKey
}

type playerKey struct {
	game  string
	level int
	seed  uint64
}

// New returns a bridge to the given games and players.
func New(games game.Catalogue, newPlayer NewPlayer) *Bridge {
	return &Bridge{games: games, newPlayer: newPlayer, reviewer: reviewer.New(games, searched.New)}
}

// Call runs a method and returns its [worker.Reply] as JSON. The methods are:
//
//	read    a file and a game's index, to that game Imported
//	write   a record and a format, to the text of a file
//	replay  a record, to its Snapshot
//	play    a record and an action, to the Snapshot after it
//	choose  a record and a level, to the computer's action
//	layout  a record, to its board's diagram.Layout
//	why     a record, to the why.Explanation of its last move
//	link    a record, to its text in a link
//	unlink  a link's text, to the record in it
//	puzzle  a PuzzleRequest, to its Verdict
//	compose a compose.Request, to its Composition
//	survey  a topology.Request, to its Survey
//
// "gomoku.everywhere" takes an everywhere.Request to its Judgement. Go has methods of its
// own, whose names begin "go.". Those of package reviewer begin "review.".
func (b *Bridge) Call(ctx context.Context, method string, argument []byte) []byte {
	return worker.Answer(b.call(ctx, method, argument))
}

func (b *Bridge) call(ctx context.Context, method string, argument []byte) (any, error) {
	if name, ok := strings.CutPrefix(method, "go."); ok {
		return worker.With(argument, func(r GoRequest) (any, error) { return b.callGo(name, r) })
	}
	if name, ok := strings.CutPrefix(method, "review."); ok {
		return b.reviewer.Call(ctx, name, argument)
	}
	switch method {
	case "read":
		return b.read(ctx, argument)
	case "unlink":
		return worker.With(argument, share.Decode)
	case "puzzle":
		return worker.With(argument, func(r PuzzleRequest) (any, error) { return b.judge(ctx, r) })
	case "compose":
		return worker.With(argument, compose.Compose)
	case "survey":
		return worker.With(argument, topology.SurveyOf)
	case "gomoku.everywhere":
		return worker.With(argument, everywhere.Judge)
	}
	return worker.With(argument, func(r Request) (any, error) { return b.callOnRecord(ctx, method, r) })
}

func (b *Bridge) callOnRecord(ctx context.Context, method string, request Request) (any, error) {
	p, err := b.games.Replay(request.Record)
	if err != nil {
		return nil, err
	}
	switch method {
	case "write":
		return write(p, request.Format)
	case "link":
		return share.Encode(p.Record())
	case "replay":
		return snapshotOf(p), nil
	case "play":
		if err := notation.Play(p, request.Action); err != nil {
			return nil, err
		}
		return snapshotOf(p), nil
	case "choose":
		return b.choose(ctx, playerKey{request.Record.Game, request.Level, request.Record.Seed}, moverView(p))
	case "why":
		return why.Explain(p.View(game.NoSeat))
	case "layout":
		d, err := diagram.Of(p.View(game.NoSeat))
		if err != nil {
			return nil, err
		}
		return d.Layout(), nil
	}
	return nil, worker.NoMethod(method)
}

// choose keeps its player from move to move, and with it what that has searched.
func (b *Bridge) choose(ctx context.Context, key playerKey, view any) (string, error) {
	b.thinking.Lock()
	defer b.thinking.Unlock()
	if b.player == nil || b.playerIs != key {
		player, err := b.newPlayer(key.game, key.level, key.seed)
		if err != nil {
			return "", err
		}
		b.player, b.playerIs = player, key
	}
	return b.player.Act(ctx, view, game.Limits{})
}

func snapshotOf(p *game.Playthrough) Snapshot {
	s := Snapshot{Record: p.Record(), Turn: p.Turn(), View: moverView(p)}
	d, _ := diagram.Of(s.View) // a game with no diagram has neither
	s.Tableau, s.Goban = d.Tableau, d.Goban
	// A view knows nothing of a resignation.
	if s.Turn.Result != nil && s.Tableau != nil {
		s.Tableau.Moves = []diagram.Move{}
	}
	if s.Turn.Result != nil && s.Goban != nil {
		s.Goban.Legal = []surface.Cell{}
	}
	return s
}

func moverView(state game.State) any {
	if seats := state.Turn().Seats; len(seats) > 0 {
		return state.View(seats[0])
	}
	return state.View(game.NoSeat)
}
