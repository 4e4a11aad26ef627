// Package shogi is the computer player of shogi, on every board. It gives the
// search of package alphabeta an evaluation, and the worth of moves and exchanges.
package shogi

import (
	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/internal/ai/alphabeta"
	"github.com/tabletope/tabletope/internal/ai/glance"
	"github.com/tabletope/tabletope/surface"
)

var shogi = alphabeta.Game{
	Name:     rules.Name,
	Features: layout.Features,
	Open: func(view any) (alphabeta.Position, error) {
		p, err := alphabeta.Replay[rules.View](view)
		if err != nil {
			return nil, err
		}
		t := tablesOf(p.Board())
		return &position{Position: p, tables: t, worths: t.fitted}, nil
	},
	StalemateLoses: true,
	Swing:          200, // what one side loses, the other has in hand
}

// New returns a player at a level from 1 to [alphabeta.Levels].
func New(level int, seed uint64) *alphabeta.Player { return alphabeta.New(&shogi, level, seed) }

// position is a position of the rules as the search sees it.
type position struct {
	*rules.Position
	*tables
	worths []int64 // by term
	legal  []rules.Move
	glance glance.Glance[rules.Set]
}

func (p *position) Fork() alphabeta.Position {
	return &position{Position: p.Clone(), tables: p.tables, worths: p.worths}
}
func (p *position) Make(code uint32)                   { p.Position.Make(rules.Move(code)) }
func (p *position) Action(code uint32) string          { return p.board.Action(rules.Move(code)) }
func (p *position) Routes(code uint32) []surface.Route { return p.Position.Routes(rules.Move(code)) }
func (p *position) Surface() *surface.Board            { return p.board.Board }
func (p *position) SurfaceName() string                { return p.board.Surface() }
func (p *position) Recent() [2]uint32                  { return alphabeta.LastTwo(p.Moves()) }
func (p *position) Plies() int                         { return len(p.Moves()) }

// FearsZugzwang reports whether the mover has little but its king on the board.
func (p *position) FearsZugzwang() bool { return p.Occupied(p.ToMove()).Len() <= 2 }

func (p *position) occupied() rules.Set { return p.Occupied(rules.Sente).Or(p.Occupied(rules.Gote)) }

func opponent(seat game.Seat) game.Seat { return seat ^ 1 }

// Sketch hashes both hands, and each king with the pieces next to it.
func (p *position) Sketch() (hashes [3]uint16) {
	for seat := rules.Sente; seat <= rules.Gote; seat++ {
		for role := rules.Pawn; role < rules.King; role++ {
			const few = 2
			hashes[2] = hashes[2]*(few+1) + uint16(min(p.Hand(seat, role), few))
		}
		if king := p.King(seat); king != surface.NoCell {
			for c := range each(p.ring[king].And(p.occupied()).With(king)) {
				hashes[seat] += scatter(p.traits[p.At(c)].slot + uint16(c))
			}
		}
	}
	return hashes
}

// scatter returns a number for a fact about a position. A sketch is the sum of those of its facts.
func scatter(fact uint16) uint16 {
	x := uint32(fact) * 0x9E3779B1
	return uint16((x ^ x>>15) * 0x85EBCA6B >> 16)
}
