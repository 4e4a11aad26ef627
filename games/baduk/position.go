package baduk

import (
	"maps"
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// Pass is the move that puts no stone.
const Pass = surface.NoCell

// Position is a goban with its history: whose turn it is, and which boards may not return.
type Position struct {
	goban  *Goban
	toMove Stone
	passes int
	plies  []ply
	// taken holds the points of all captured stones, in order.
	taken []surface.Cell
	seen  map[uint64]struct{}
}

// ply is a move, and what is needed to take it back.
type ply struct {
	move          surface.Cell
	mover         Stone
	passes, taken int
}

// NewPosition returns an empty board, with Black to move.
func NewPosition(b *Board) *Position { return startFrom(NewGoban(b), Black) }

func startFrom(g *Goban, toMove Stone) *Position {
	return &Position{goban: g, toMove: toMove, seen: map[uint64]struct{}{g.key: {}}}
}

// Board returns the graph under the stones.
func (p *Position) Board() *Board { return p.goban.board }

// Goban returns the stones. The caller must not change them: a playout takes a copy.
func (p *Position) Goban() *Goban { return p.goban }

// ToMove returns the colour whose turn it is.
func (p *Position) ToMove() Stone { return p.toMove }

// Passes returns the number of passes in a row just made. At two, play has stopped.
func (p *Position) Passes() int { return p.passes }

// Moves returns the moves made, in order.
func (p *Position) Moves() []surface.Cell {
	moves := make([]surface.Cell, len(p.plies))
	for i, made := range p.plies {
		moves[i] = made.move
	}
	return moves
}

// Prisoners returns the number of stones that s has captured.
func (p *Position) Prisoners(s Stone) (stones int) {
	for _, made := range p.plies {
		if made.mover == s {
			stones += made.taken
		}
	}
	return stones
}

// Seen reports whether a board with the given [Goban.Key] has occurred, and so may not again.
func (p *Position) Seen(key uint64) bool {
	_, seen := p.seen[key]
	return seen
}

// Clone returns an independent copy.
func (p *Position) Clone() *Position {
	clone := *p
	clone.goban, clone.plies, clone.taken, clone.seen = p.goban.Clone(), slices.Clone(p.plies), slices.Clone(p.taken), maps.Clone(p.seen)
	return &clone
}

// Resume gives the turn to s and forgets the passes just made. The boards seen still may not return.
func (p *Position) Resume(s Stone) { p.toMove, p.passes = s, 0 }

// Play makes a move, or says why not and changes nothing.
func (p *Position) Play(c surface.Cell) error {
	if err := p.check(c); err != nil {
		return err
	}
	p.Make(c)
	return nil
}

func (p *Position) check(c surface.Cell) error {
	switch g, board := p.goban, p.Board(); {
	case p.passes >= 2:
		return game.Refuse("game_over", "play has stopped, after two passes")
	case c == Pass:
	case c < 0 || int(c) >= board.Len():
		return game.Refuse("off_board", "there is no point %d", c)
	case g.At(c) != Empty:
		return game.Refuse("occupied", "%s is taken", board.Name(c))
	case g.IsSuicide(c, p.toMove):
		return game.Refuse("suicide", "a stone on %s would have no liberty", board.Name(c))
	case p.Seen(g.KeyAfter(c, p.toMove)):
		return game.Refuse("superko", "a stone on %s would bring back an earlier board", board.Name(c))
	}
	return nil
}

func (p *Position) allows(c surface.Cell) bool {
	g := p.goban
	return g.At(c) == Empty && !g.IsSuicide(c, p.toMove) && !p.Seen(g.KeyAfter(c, p.toMove))
}

// AppendMoves appends the legal points in ascending order, and then [Pass].
// Once play has stopped it appends nothing.
func (p *Position) AppendMoves(dst []surface.Cell) []surface.Cell {
	if p.passes >= 2 {
		return dst
	}
	for c := range surface.Cell(p.Board().Len()) {
		if p.allows(c) {
			dst = append(dst, c)
		}
	}
	return append(dst, Pass)
}

// CountMoves returns the number of moves that [Position.AppendMoves] would append.
func (p *Position) CountMoves() (moves int) {
	if p.passes >= 2 {
		return 0
	}
	for _, c := range p.goban.empty {
		if p.allows(c) {
			moves++
		}
	}
	return moves + 1
}

// Make plays c, which must be a legal move. It checks nothing.
func (p *Position) Make(c surface.Cell) {
	made := ply{move: c, mover: p.toMove, passes: p.passes}
	if p.passes++; c != Pass {
		g := p.goban
		p.passes, made.taken = 0, g.Put(c, p.toMove)
		p.taken = append(p.taken, g.empty[len(g.empty)-made.taken:]...)
		p.seen[g.key] = struct{}{}
	}
	p.plies, p.toMove = append(p.plies, made), p.toMove.Other()
}

// Unmake takes back the last move. It costs a walk over the board, so a search
// that goes deep plays on a copy of the goban.
func (p *Position) Unmake() {
	made := p.plies[len(p.plies)-1]
	p.plies, p.toMove, p.passes = p.plies[:len(p.plies)-1], made.mover, made.passes
	if made.move == Pass {
		return
	}
	g, kept := p.goban, len(p.taken)-made.taken
	delete(p.seen, g.key)
	g.points[made.move].stone = Empty
	for _, c := range p.taken[kept:] {
		g.points[c].stone = made.mover.Other()
	}
	p.taken = p.taken[:kept]
	g.rebuild()
}
