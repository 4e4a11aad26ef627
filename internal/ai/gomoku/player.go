// Package gomoku is the computer player of gomoku, on every surface.
//
// It knows a board only by its step table and its winning sets. Counts of the
// stones in each set give the exact threats, with which it proves forced wins;
// line patterns, weighed by a model fitted to self-play, give the guesses that
// order moves and score the rest.
package gomoku

import (
	"context"
	"time"

	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/internal/ai/search"
	"github.com/tabletope/tabletope/surface"
)

// maxTableBytes is the most that a player's transposition table takes.
const maxTableBytes = 16 << 20

// Player plays gomoku at one level. Under a limit on nodes its choice depends on its
// seed, the position and the limits alone. Otherwise it builds on its earlier
// searches of the same game. It is not safe for concurrent use.
type Player struct {
	level      level
	seed       uint64
	table      table
	tableBytes int64
	// The board of the last search, and the number of stones on it.
	board  *rules.Board
	stones int
}

var _ game.Analyser = (*Player)(nil)

// New returns a player at a level from 1 to [Levels].
func New(level int, seed uint64) *Player {
	return &Player{level: levels[level-1], seed: seed, tableBytes: maxTableBytes}
}

// LimitTable bounds the transposition table, which is the bulk of a player's
// memory. It cannot raise the default bound of 16 MiB.
func (p *Player) LimitTable(bytes int64) {
	if p.tableBytes = min(bytes, maxTableBytes); int64(cap(p.table))*bucketBytes > bytes {
		p.table = nil
	}
}

// Act returns a move for a view of gomoku.
func (p *Player) Act(ctx context.Context, view any, limits game.Limits) (string, error) {
	setup, err := setupOf(view)
	if err != nil {
		return "", err
	}
	c, err := p.Move(ctx, setup, limits)
	if err != nil {
		return "", err
	}
	return setup.Board.Name(c), nil
}

// Analyse searches as Act does, but with no whim, and gives even a forced move
// its full time, for the sake of the score.
func (p *Player) Analyse(ctx context.Context, view any, limits game.Limits) (game.Analysis, error) {
	began := time.Now()
	setup, err := setupOf(view)
	if err != nil {
		return game.Analysis{}, err
	}
	if err := ready(ctx, setup); err != nil {
		return game.Analysis{}, err
	}
	return p.search(ctx, setup, p.level.plan(limits), began)
}

// Move is Act for any arrangement of stones.
func (p *Player) Move(ctx context.Context, setup Setup, limits game.Limits) (surface.Cell, error) {
	began := time.Now()
	if err := ready(ctx, setup); err != nil {
		return surface.NoCell, err
	}
	actual := newPosition(setup, builtIn(), p.seed)
	random := game.SplitMix64(actual.hash)
	blind, absorbed := random.Below(100) < p.level.seamBlind, random.Below(100) < p.level.absorbed

	seen := actual
	if blind {
		setup.Board = setup.Board.Unglued()
		seen = newPosition(setup, builtIn(), p.seed)
	}
	own, danger := actual.arsenals()
	if p.level.missesFours {
		_, danger = seen.arsenals()
	}
	switch {
	case len(own.fives) > 0:
		return own.fives[0], nil
	case len(danger.fives) > 0:
		return danger.fives[0], nil
	case actual.threats.stones == 0:
		openings := geometryOf(setup.Board).openings
		return openings[random.Below(len(openings))], nil
	case p.level.depth == 0:
		return seen.glance(absorbed, &random), nil
	}
	effort := p.level.plan(limits)
	effort.whim = p.level.whimAt(actual.threats.stones)
	analysis, err := p.search(ctx, setup, effort, began)
	if err != nil {
		return surface.NoCell, err
	}
	return setup.Board.Parse(analysis.Action)
}

func ready(ctx context.Context, setup Setup) error {
	if setup.Over() {
		return game.Refuse("game_over", "the game is already over")
	}
	return ctx.Err()
}

func (p *Player) search(ctx context.Context, setup Setup, effort plan, began time.Time) (game.Analysis, error) {
	bytes, stones := effort.tableBytes(p.tableBytes), len(setup.Own)+len(setup.Other)
	if effort.Nodes != 0 || setup.Board != p.board || stones <= p.stones || len(p.table) < search.Buckets(bytes, bucketBytes) {
		p.table = p.table.reset(bytes)
	}
	p.board, p.stones = setup.Board, stones
	return think(ctx, setup, p.seed, p.table, effort, began)
}

// tableBytes returns as much as the search could fill, or as several could if it is kept for
// them, up to most. A short search would otherwise spend its time clearing the table.
func (p plan) tableBytes(most int64) int64 {
	const bytesPerNode, nodesPerMicrosecond, searches = 8, 2, 4
	nodes := most / bytesPerNode
	if p.Nodes != 0 {
		nodes = min(nodes, p.Nodes)
	} else {
		nodes = min(nodes, p.Time.Microseconds()*nodesPerMicrosecond*searches)
	}
	return max(nodes, 0) * bytesPerNode
}
