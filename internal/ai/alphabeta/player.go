package alphabeta

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/ai/policy"
	"github.com/tabletope/tabletope/internal/ai/search"
	"github.com/tabletope/tabletope/surface"
)

// Player plays one game at one level. It is not safe for concurrent use.
type Player struct {
	game       *Game
	level      level
	seed       uint64
	table      table
	tableBytes int64 // 0 to suit each search
	unaided    bool
	history    history
	// last is the root of the last search.
	last struct {
		board *surface.Board
		key   uint64
	}
}

var _ game.Analyser = (*Player)(nil)

// New returns a player at a level from 1 to [Levels].
func New(g *Game, level int, seed uint64) *Player {
	return &Player{game: g, level: levels[level-1], seed: seed}
}

// Request says how to think. The search stops at the first limit that it meets;
// with none of Time, Nodes, Depth and Infinite, it takes the level's own time.
// Every level but the last keeps within its own limits too.
type Request struct {
	game.Limits
	// Depth is the last iteration, in plies.
	Depth int
	// SoftTime is the time after which no new iteration starts.
	SoftTime time.Duration
	// Infinite asks for no limit. The search still returns by itself at
	// [MaxDepth], or soon after it has proved a win or a loss.
	Infinite bool
	// Only, if any of its actions is legal, holds those to choose from.
	Only []string
	// InPlay asks for the level's whims, and for a forced move at once.
	InPlay bool
	// Report is called after each finished iteration, on the caller's goroutine.
	Report func(game.Analysis)

	exhaustive bool
}

// SetHash fixes the size of the transposition table, which is the bulk of a
// player's memory. It is rounded down to a power of two.
func (p *Player) SetHash(megabytes int) { p.tableBytes = int64(max(megabytes, 1)) << 20 }

// Clear forgets what earlier calls of Think have learned.
func (p *Player) Clear() {
	clear(p.table.buckets)
	p.history = history{}
}

// Act returns a move. Under a limit on nodes, the level's own included, it depends on the seed,
// the game so far and the limits alone. Otherwise it builds on the search for its last move.
func (p *Player) Act(ctx context.Context, view any, limits game.Limits) (string, error) {
	root, err := p.game.Open(view)
	if err != nil {
		return "", err
	}
	r := Request{Limits: limits, InPlay: true}
	if p.level.fit(r).Nodes != 0 || !p.follows(root) {
		p.Clear()
	}
	a, err := p.thinkUnlessEnded(ctx, root, r)
	return a.Action, err
}

// follows reports whether a position is a move and a reply on from the last search.
func (p *Player) follows(root Position) bool {
	if root.Surface() != p.last.board || root.Plies() < 2 {
		return false
	}
	earlier := root.Fork()
	earlier.Unmake()
	earlier.Unmake()
	return earlier.Key() == p.last.key
}

// Analyse searches as Act does, but afresh and with no whim, and gives even a forced move
// its full time, for the sake of the score.
func (p *Player) Analyse(ctx context.Context, view any, limits game.Limits) (game.Analysis, error) {
	root, err := p.game.Open(view)
	if err != nil {
		return game.Analysis{}, err
	}
	p.Clear()
	return p.thinkUnlessEnded(ctx, root, Request{Limits: limits})
}

func (p *Player) thinkUnlessEnded(ctx context.Context, root Position, r Request) (game.Analysis, error) {
	a, err := p.think(ctx, root, r, time.Now())
	if err == nil {
		err = ctx.Err()
	}
	if err != nil {
		return game.Analysis{}, err
	}
	return a, nil
}

// Think is Analyse for an engine protocol. It builds on what earlier calls have
// learned, and if ctx ends it returns the best move so far, with no error.
//
// In place of a view it takes a pointer to a position of the rules, which it
// leaves unchanged. It finds a move there if any is legal, even after a draw.
func (p *Player) Think(ctx context.Context, view any, r Request) (game.Analysis, error) {
	began := time.Now()
	root, err := p.game.Open(view)
	if err != nil {
		return game.Analysis{}, err
	}
	return p.think(ctx, root, r, began)
}

func (p *Player) think(ctx context.Context, root Position, r Request, began time.Time) (game.Analysis, error) {
	if !root.HasMove() {
		return game.Analysis{}, errGameOver()
	}
	p.last.board, p.last.key = root.Surface(), root.Key()
	asked := time.Now()
	advice := p.policyFor(ctx, root)
	began = began.Add(time.Since(asked)) // a browser may have had to fetch it
	r = p.level.fit(r)
	p.table.prepare(cmp.Or(p.tableBytes, tableBytes(r.Limits)))
	budget, echo := search.NewBudget(r.Limits, began), echoOf(root)

	// Further threads search the position too, each by itself, and help only
	// through what they leave in the table.
	var running sync.WaitGroup
	var helped atomic.Int64
	for i := 1; i < search.Threads(r.Limits); i++ {
		s := p.newSearcher(root.Fork(), new(history), advice, budget.Meter(context.Background()), r)
		running.Go(func() {
			s.deepen(s.only(s.rootMoves(echo), r.Only), 1+i%2, r.Depth, func(finding) bool { return true }) // out of step, so that they part ways
			helped.Add(s.Nodes)
		})
	}
	s := p.newSearcher(root, &p.history, advice, budget.Meter(ctx), r)
	moves := s.only(s.rootMoves(echo), r.Only)
	if r.InPlay && p.level.guesses && advice != nil {
		return s.analysis(s.guess(moves), 0), nil
	}
	best := s.deepen(moves, 1, r.Depth, func(f finding) bool {
		if r.Report != nil {
			r.Report(s.analysis(f, s.AllNodes()))
		}
		return (!r.InPlay || len(moves) > 1) && (r.SoftTime == 0 || time.Since(began) < r.SoftTime)
	})
	budget.Close()
	running.Wait()
	return s.analysis(best, s.Nodes+helped.Load()), nil
}

func (p *Player) newSearcher(root Position, h *history, advice *policy.Policy, meter search.Meter, r Request) *searcher {
	s := &searcher{Position: root, Meter: meter, game: p.game, table: p.table, history: h, policy: advice, exhaustive: r.exhaustive, refined: !r.exhaustive}
	s.manner = manner{seed: scramble(p.seed) ^ root.Key(), oversight: p.level.oversight}
	if r.InPlay {
		s.manner.whim = p.level.whimAt(root.Plies())
	}
	return s
}

// only returns the moves that are among the actions, or all of them if none is.
func (s *searcher) only(moves []Move, actions []string) []Move {
	if len(actions) == 0 {
		return moves
	}
	chosen := slices.DeleteFunc(slices.Clone(moves), func(m Move) bool { return !slices.Contains(actions, s.Action(m.Code)) })
	if len(chosen) == 0 {
		return moves
	}
	return chosen
}
