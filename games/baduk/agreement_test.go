package baduk_test

import (
	"slices"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/internal/peer"
	"github.com/tabletope/tabletope/surface"
)

func TestLegalMovesAgreeWithGNUGo(t *testing.T) {
	d := duet{T: t, gnugo: peer.GNUGo(t), random: 1, met: map[string]int{}}
	// Boards come back most often when they are small. GNU Go remembers only 500 of them.
	for _, series := range []struct{ size, games, plies int }{{2, 10, 30}, {3, 15, 50}, {4, 6, 80}, {5, 4, 100}, {9, 2, 200}, {13, 1, 300}, {19, 1, 480}} {
		for range series.games {
			d.play(series.size, series.plies)
		}
	}
	for _, event := range []string{"capture", "suicide", "ko", "longer cycle"} {
		if d.met[event] < 20 {
			t.Errorf("the games met only %d of %s", d.met[event], event)
		}
	}
}

// duet plays random games on our board and on GNU Go's.
type duet struct {
	*testing.T
	gnugo  *peer.GTP
	random game.SplitMix64
	// met counts the events that have been compared.
	met map[string]int
}

func (d *duet) play(size, plies int) {
	board, err := baduk.NewBoard(surface.Plane, size)
	if err != nil {
		d.Fatal(err)
	}
	d.gnugo.NewGame(size, 0)
	p := baduk.NewPosition(board)
	before := p.Goban().Key()
	for ; plies > 0 && p.Passes() < 2; plies-- {
		mover, moves := p.ToMove(), p.AppendMoves(nil)
		points := moves[:len(moves)-1] // the pass is last
		d.compare(p, points, "all_legal %v", mover)
		d.countBarred(p, points, before)
		move := baduk.Pass
		if len(points) > 0 {
			move = points[d.random.Below(len(points))]
		}
		prisoners := p.Prisoners(mover)
		before = p.Goban().Key()
		p.Make(move)
		d.gnugo.Play(mover.String(), board.Name(move))
		if p.Prisoners(mover) > prisoners {
			d.met["capture"]++
		}
	}
	var stones [baduk.White + 1][]surface.Cell
	for c := range surface.Cell(board.Len()) {
		stones[p.Goban().At(c)] = append(stones[p.Goban().At(c)], c)
	}
	d.compare(p, stones[baduk.Black], "list_stones %v", baduk.Black)
	d.compare(p, stones[baduk.White], "list_stones %v", baduk.White)
}

func (d *duet) compare(p *baduk.Position, points []surface.Cell, question string, colour baduk.Stone) {
	var ours []string
	for _, c := range points {
		ours = append(ours, p.Board().Name(c))
	}
	slices.Sort(ours)
	if theirs := d.gnugo.Points(question, colour); !slices.Equal(ours, theirs) {
		d.Fatalf("size %d, %v, "+question+": we have %v, and GNU Go has %v", p.Board().Size(), p, colour, ours, theirs)
	}
}

// countBarred notes why empty points are not legal, given the board before the last move.
func (d *duet) countBarred(p *baduk.Position, legal []surface.Cell, before uint64) {
	g := p.Goban()
	for _, c := range g.Empties() {
		switch {
		case slices.Contains(legal, c):
		case g.IsSuicide(c, p.ToMove()):
			d.met["suicide"]++
		case g.KeyAfter(c, p.ToMove()) == before:
			d.met["ko"]++
		default:
			d.met["longer cycle"]++
		}
	}
}
