package minpentai_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/minpentai"
	"github.com/tabletope/tabletope/surface"
)

// gametest disguises a position. This disguises a whole run: a world is given
// one more piece, and if a seat's view after each step stays the same, so must
// every byte of its frames and of a spectator's.
func TestFramesTellNoMoreThanViews(t *testing.T) {
	random, compared := game.SplitMix64(7), 0
	for match := range randomTurns(2) {
		p := positionOf(match)
		v, other := p.View(game.NoSeat), *p
		seat := game.Seat(random.Below(v.Seats))
		extra := glider(game.Seat(random.Below(v.Seats)), random.Below(v.Width), random.Below(v.Height), v.Headings[random.Below(len(v.Headings))])
		if kind := minpentai.Tower + minpentai.Kind(random.Below(6)); kind < minpentai.Glider {
			extra.Kind, extra.Heading = kind, nil
		}
		if p.IsOut(extra.Seat) || other.Put(extra) != nil || !lookAlike(*p, other, seat) {
			continue
		}
		compared++
		passes := slices.Repeat([]string{minpentai.Pass}, v.Seats)
		a, b := play(p.State(), passes...), play(other.State(), passes...)
		for _, viewer := range []game.Seat{seat, game.NoSeat} {
			if a.Turn().Result == nil && encode(a.View(viewer)) != encode(b.View(viewer)) {
				t.Fatalf("seat %d can tell apart\n%s\n%s", viewer, p, &other)
			}
		}
	}
	if compared < 100 {
		t.Errorf("only %d runs were compared", compared)
	}
}

// lookAlike reports whether a seat's views of two positions agree throughout their runs.
func lookAlike(a, b minpentai.Position, seat game.Seat) bool {
	for range a.Board().Rules().Interval + 1 {
		if encode(a.View(seat)) != encode(b.View(seat)) {
			return false
		}
		a.Step()
		b.Step()
	}
	return true
}

func TestASpectatorSeesWhatAllSeatsKnow(t *testing.T) {
	for _, tt := range []struct{ why, line, pieces, topRow string }{
		{"both see column 7, but saying so would betray the towers",
			"rule=diag C=T4,0;S7,0 A=T10,0", "", "000000000000000"},
		{"towers that see each other both know what they share",
			"rule=diag C=S4,0;T6,0;S7,0 A=T8,0;T12,0", "tower square tower", "000001111100000"},
	} {
		v := viewOf(parse(tt.line).State(), game.NoSeat)
		var kinds []string
		for _, piece := range v.Pieces {
			kinds = append(kinds, piece.Kind.String())
		}
		if strings.Join(kinds, " ") != tt.pieces || v.Sight[0] != tt.topRow || len(v.Placeable) > 0 {
			t.Errorf("%s: pieces %v, top row %s", tt.why, kinds, v.Sight[0])
		}
	}
}

func TestASeatSeesItsOwnSquaresButNotItsGliders(t *testing.T) {
	v := parse("rule=diag step=5 C=T1,2;S9,0;G9,1:E A=G4,2:W;S5,2;T13,2 seenC=12,2@3").View(minpentai.Cyan)
	want := []minpentai.Piece{
		{Kind: minpentai.Square, Point: minpentai.Point{X: 9}},
		{Kind: minpentai.Tower, Point: minpentai.Point{X: 1, Y: 2}},
		glider(minpentai.Amber, 4, 2, surface.W),
	}
	if encode(v.Pieces) != encode(want) || encode(v.Marks) != `[{"seat":1,"x":12,"y":2,"step":3}]` {
		t.Errorf("pieces %s, marks %s", encode(v.Pieces), encode(v.Marks))
	}
	// Five columns by six rows are lit, and two pieces stand there.
	if len(v.Placeable) != 28 {
		t.Errorf("%d squares are placeable", len(v.Placeable))
	}
}

func TestTheEndLiftsTheFog(t *testing.T) {
	match := play(must(minpentai.Definition().New(nil, 0)), "T4,3", "T10,6", "resign")
	for seat := game.NoSeat; seat <= minpentai.Amber; seat++ {
		if v := viewOf(match, seat); v.Seat != seat || len(v.Pieces) != 6 || len(v.Run[0].Standing) != 6 || v.Result == nil {
			t.Errorf("seat %d sees %s", seat, encode(v.Pieces))
		}
	}
}
