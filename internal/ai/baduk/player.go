package baduk

import (
	"context"
	"slices"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/internal/ai/policy"
	"github.com/tabletope/tabletope/internal/ai/search"
)

// Player plays Go at one level. It is not safe for concurrent use.
type Player struct {
	level   level
	seed    uint64
	unaided bool
	// last is the last search at full strength, of which the next keeps what still applies.
	last *tree
}

var _ game.Analyser = (*Player)(nil)

// New returns a player at a level from 1 to [Levels].
func New(level int, seed uint64) *Player { return &Player{level: levels[level-1], seed: seed} }

// NewUnaided is like [New], but its player does without the learned policy.
func NewUnaided(level int, seed uint64) *Player {
	return &Player{level: levels[level-1], seed: seed, unaided: true}
}

// Request is a position to think about. The limit on nodes counts playouts.
type Request struct {
	// Position is left unchanged.
	Position *baduk.Position
	Komi     float64
	// Cleanup asks for dead stones to be captured before a pass.
	Cleanup bool
	Limits  game.Limits

	// marks is the number of the game's actions that were not moves.
	marks int
}

// Act returns a move or, once play has stopped, an answer about the dead stones.
func (p *Player) Act(ctx context.Context, view any, limits game.Limits) (string, error) {
	a, err := p.consider(ctx, view, limits, true)
	return a.Action, err
}

// Analyse searches as Act does. The score is the mover's chance, from -1000 to 1000: see marginShare.
func (p *Player) Analyse(ctx context.Context, view any, limits game.Limits) (game.Analysis, error) {
	return p.consider(ctx, view, limits, false)
}

// consider is Act and Analyse. A player settles a dispute over dead stones by capturing
// them, but the rules do not ask for that, and so an analysis does not.
func (p *Player) consider(ctx context.Context, view any, limits game.Limits, playing bool) (game.Analysis, error) {
	v, position, err := read(view)
	if err != nil {
		return game.Analysis{}, err
	}
	var a game.Analysis
	if v.Phase == baduk.Marking {
		a.Action, err = mark(v, position)
		a.Line = []string{a.Action}
	} else {
		cleanup := v.Scoring != baduk.ScoreAgreed || playing && slices.Contains(v.History, baduk.ResumeAction)
		a, err = p.Think(ctx, Request{position, v.Komi, cleanup, limits, len(v.History) - len(position.Moves())})
	}
	if ctx.Err() != nil {
		return game.Analysis{}, ctx.Err()
	}
	return a, err
}

func read(view any) (baduk.View, *baduk.Position, error) {
	v, ok := view.(baduk.View)
	if !ok {
		return v, nil, game.Refuse("bad_view", "a player of Go cannot read a view of type %T", view)
	}
	if v.Phase == baduk.Scored {
		return v, nil, game.Refuse("game_over", "the game is already over")
	}
	position, err := v.Position()
	return v, position, err
}

// Think is Analyse for an engine protocol. If ctx ends it returns the best move so far, with no error.
func (p *Player) Think(ctx context.Context, r Request) (game.Analysis, error) {
	if r.Position.Passes() >= 2 {
		return game.Analysis{}, game.Refuse("game_over", "play has stopped, after two passes")
	}
	on := terms{r.Komi, r.Cleanup, p.policyFor(ctx, r)}
	began, limits := time.Now(), p.level.fit(r.Limits)
	random := game.SplitMix64(p.seed)
	random = game.SplitMix64(random.Uint64() ^ r.Position.Goban().Key())
	t := newTree(r.Position.Clone(), on, p.last.branchTo(r.Position, on), search.Threads(limits), random.Uint64())
	if p.level.playouts == 0 {
		p.last = t
	}

	// spend searches until the given number of eighths of the budget is gone.
	spend := func(eighths int64, first *edge) {
		var deadline time.Time
		if limits.Time != 0 {
			deadline = began.Add(limits.Time / 8 * time.Duration(eighths))
		}
		t.grow(ctx, limits.Nodes-limits.Nodes/8*(8-eighths), deadline, first)
	}
	var chosen *edge
	if p.level.impulsive {
		spend(8, nil)
		chosen = t.impulse(&random)
	} else {
		chosen = t.decide(spend)
	}
	line := t.line(chosen)
	return game.Analysis{Action: line[0], Score: int(2000 * (chosen.value() - 0.5)), Depth: len(line), Nodes: t.playouts.Load(), Line: line}, nil
}

func (p *Player) policyFor(ctx context.Context, r Request) *policy.Policy {
	if !p.unaided && len(r.Position.Moves())+r.marks <= policy.MaxActions {
		if learned := policy.Load(ctx, baduk.Name, r.Position.Board().Surface()); learned != nil && len(learned.Weights) == featureCount {
			return learned
		}
	}
	return instinct
}

// branchTo returns the node of a later position of the same game, or nil. The tree may be nil.
func (t *tree) branchTo(later *baduk.Position, on terms) *node {
	if t == nil || t.terms != on || t.position.Board() != later.Board() {
		return nil
	}
	before, moves := t.position.Moves(), later.Moves()
	if len(moves) <= len(before) || !slices.Equal(moves[:len(before)], before) {
		return nil
	}
	n, f := t.root, t.start.clone()
	for _, c := range moves[len(before):] {
		e := n.along(c)
		if e == nil || e.child == nil {
			return nil
		}
		f.play(c)
		n = e.child
	}
	if f.Key() != later.Goban().Key() || f.toMove != later.ToMove() {
		return nil
	}
	return n
}
