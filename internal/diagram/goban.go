package diagram

import (
	"slices"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/internal/handicap"
	"github.com/tabletope/tabletope/surface"
)

// Goban is a position of Go, with all that can be done in it.
type Goban struct {
	// Chains include those that are marked dead.
	Chains []Chain `json:"chains"`
	// Legal holds the points where the seat to move may play.
	Legal []surface.Cell `json:"legal"`
	// Last is the point just played, or -1.
	Last      surface.Cell `json:"last"`
	Phase     string       `json:"phase"`
	FirstSeat game.Seat    `json:"firstSeat"`
	ToMove    game.Seat    `json:"toMove"`
	// Passes is the number just made in a row, and Prisoners the stones that each seat has taken.
	Passes    int    `json:"passes"`
	Prisoners [2]int `json:"prisoners"`
	// Proposed is set if there is a proposal, which Count then follows.
	Proposed bool  `json:"proposed"`
	Count    Count `json:"count"`
}

// Chain is stones of one seat that live or die together.
type Chain struct {
	Seat      game.Seat      `json:"seat"`
	Stones    []surface.Cell `json:"stones"`
	Liberties []surface.Cell `json:"liberties"`
}

// Count is the score of a board with some chains taken as dead.
type Count struct {
	Dead []surface.Cell `json:"dead"`
	// Proposal is the action that marks them.
	Proposal string `json:"proposal"`
	// Owners holds the seat that each point counts for.
	Owners []game.Seat `json:"owners"`
	// Black and White are areas. White adds Komi.
	Black int     `json:"black"`
	White int     `json:"white"`
	Komi  float64 `json:"komi"`
}

// Lattice is the shape of a board that is a crystal.
type Lattice struct {
	// Places holds each point's x, y and z, and Bonds each pair of neighbours.
	Places []surface.Point   `json:"places"`
	Bonds  [][2]surface.Cell `json:"bonds"`
}

// CountOf scores a goban with the chains through the given stones dead.
func CountOf(g *baduk.Goban, komi float64, marked []surface.Cell) Count {
	count := Count{Dead: []surface.Cell{}, Komi: komi}
	isDead := map[surface.Cell]bool{} // by head
	for _, c := range marked {
		if c >= 0 && int(c) < g.Board().Len() && g.At(c) != baduk.Empty {
			isDead[g.Head(c)] = true
		}
	}
	words := []string{baduk.DeadAction}
	for c := range surface.Cell(g.Board().Len()) {
		if g.At(c) != baduk.Empty && isDead[g.Head(c)] {
			count.Dead, words = append(count.Dead, c), append(words, g.Board().Name(c))
		}
	}
	count.Proposal = strings.Join(words, " ")
	count.Award(g.Count(count.Dead).Owners)
	return count
}

// Award gives each point to an owner, and counts them.
func (c *Count) Award(owners []baduk.Stone) {
	var areas [baduk.White + 1]int
	c.Owners = make([]game.Seat, len(owners))
	for i, owner := range owners {
		c.Owners[i] = owner.Seat()
		areas[owner]++
	}
	c.Black, c.White = areas[baduk.Black], areas[baduk.White]
}

func ofGo(view baduk.View) (Diagram, error) {
	p, err := view.Position()
	if err != nil {
		return Diagram{}, err
	}
	g, board := p.Goban(), p.Board()
	d := emptyGoban(board)
	d.Goban = &Goban{
		Chains: []Chain{}, Legal: []surface.Cell{}, Last: surface.NoCell, Phase: view.Phase,
		ToMove: p.ToMove().Seat(), FirstSeat: (p.ToMove().Seat() + game.Seat(len(view.History))) % 2,
		Passes: p.Passes(), Prisoners: [2]int{p.Prisoners(baduk.Black), p.Prisoners(baduk.White)}, Proposed: view.Dead != nil,
	}
	played := make([]int, board.Len())
	for i, c := range p.Moves() {
		if d.Goban.Last = c; c != baduk.Pass {
			played[c] = i + 1
		}
	}
	var dead []surface.Cell
	for c := range surface.Cell(board.Len()) {
		if g.At(c) == baduk.Empty {
			continue
		}
		stone := Stone{Cell: c, Seat: g.At(c).Seat(), Number: played[c], Last: c == d.Goban.Last, Dead: slices.Contains(view.Dead, board.Name(c))}
		if d.Stones = append(d.Stones, stone); stone.Dead {
			dead = append(dead, c)
		}
		if g.Head(c) == c {
			d.Goban.Chains = append(d.Goban.Chains, Chain{g.At(c).Seat(), slices.Collect(g.Chain(c)), g.AppendLiberties(nil, c, board.Len())})
		}
	}
	if moves := p.AppendMoves(nil); len(moves) > 0 {
		d.Goban.Legal = moves[:len(moves)-1] // the pass is last
	}
	d.Goban.Count = CountOf(g, view.Komi, dead)
	return d, nil
}

func emptyGoban(board *baduk.Board) Diagram {
	if board.Grid() != nil {
		d := labelled(board.Grid(), board.Surface(), board.Name)
		d.ChartHeight, d.Stars = board.Size(), handicap.Stars(board)
		return d
	}
	d := Diagram{Surface: board.Surface(), Lattice: &Lattice{}}
	for c := range surface.Cell(board.Len()) {
		d.Names, d.Lattice.Places = append(d.Names, board.Name(c)), append(d.Lattice.Places, board.Lattice().Place(c))
		for _, n := range board.Neighbours(c) {
			if n > c {
				d.Lattice.Bonds = append(d.Lattice.Bonds, [2]surface.Cell{c, n})
			}
		}
	}
	return d
}
