// Package chess is the computer player of chess, on every board. It gives the
// search of package alphabeta an evaluation, and the worth of moves and exchanges.
package chess

import (
	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/internal/ai/alphabeta"
	"github.com/tabletope/tabletope/internal/ai/glance"
	"github.com/tabletope/tabletope/surface"
)

var chess = alphabeta.Game{
	Name:     rules.Name,
	Features: layout.Features,
	Open: func(view any) (alphabeta.Position, error) {
		p, err := alphabeta.Replay[rules.View](view)
		if err != nil {
			return nil, err
		}
		t := tablesOf(p.Board())
		root := newPosition(p, t, t.fitted)
		if root.onlyMateIsLeft() {
			root.Correct(nil) // self-play stops short of these endings, so the fit knows little of them
		}
		return root, nil
	},
	Swing: 100,
}

// New returns a player at a level from 1 to [alphabeta.Levels].
func New(level int, seed uint64) *alphabeta.Player { return alphabeta.New(&chess, level, seed) }

// position is a position of the rules as the search sees it.
type position struct {
	*rules.Position
	*tables
	legal  []rules.Move
	glance glance.Glance[rules.Set]
	// all and armies are what the last evaluation found.
	all    rules.Set
	armies [2]army
	// A king's open lines run through some men, and so have sights of their own.
	sights, kingsLines sights
	worths             worths
	structures         structureCache
}

func newPosition(rulesPosition *rules.Position, t *tables, w *worths) *position {
	p := &position{Position: rulesPosition, tables: t, worths: *w}
	p.sights.start(t.board)
	p.kingsLines.start(t.board)
	for seat := range p.armies {
		p.armies[seat] = army{camp: &t.camps[seat], seat: game.Seat(seat)}
	}
	return p
}

func (p *position) Fork() alphabeta.Position           { return newPosition(p.Clone(), p.tables, &p.worths) }
func (p *position) Make(code uint32)                   { p.Position.Make(rules.Move(code)) }
func (p *position) Action(code uint32) string          { return p.board.Action(rules.Move(code)) }
func (p *position) Routes(code uint32) []surface.Route { return p.Position.Routes(rules.Move(code)) }
func (p *position) Surface() *surface.Board            { return p.board.Board }
func (p *position) SurfaceName() string                { return p.board.Surface() }
func (p *position) Recent() [2]uint32                  { return alphabeta.LastTwo(p.Moves()) }
func (p *position) Plies() int                         { return len(p.Moves()) }

// Key tells apart positions that differ only in how near the fifty-move rule is, once it is near.
func (p *position) Key() uint64 {
	const odd = 0x9E3779B97F4A7C15
	return p.Position.Key() + uint64(p.staleness())*odd
}

// staleness returns the plies by which the wait for a capture or a pawn's move has grown long.
func (p *position) staleness() int {
	const patience = 60
	return max(p.HalfMoves()-patience, 0)
}

// FearsZugzwang reports whether the mover has only pawns beside its king.
func (p *position) FearsZugzwang() bool {
	return p.Occupied(p.ToMove()).Minus(p.Pieces(p.ToMove(), rules.Pawn)).Len() == 1
}

func (p *position) occupied() rules.Set { return p.Occupied(rules.White).Or(p.Occupied(rules.Black)) }

func opponent(seat game.Seat) game.Seat { return seat ^ 1 }

// Sketch hashes the pawns, and each side's other men.
func (p *position) Sketch() (hashes [3]uint16) {
	for seat := rules.White; seat <= rules.Black; seat++ {
		// These three sets tell most kinds of piece apart.
		rooks, queens := p.Pieces(seat, rules.Rook), p.Pieces(seat, rules.Queen)
		hashes[seat] = uint16(p.Occupied(seat).Minus(p.Pieces(seat, rules.Pawn)).Hash() + 3*rooks.Or(queens).Hash() + 5*queens.Or(p.Pieces(seat, rules.Bishop)).Hash())
	}
	hashes[2] = uint16(p.pawnHash())
	return hashes
}
