package shogi_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/shogi"
)

func Example() {
	// A gold steps over the side seam of the Klein bottle, and comes in facing down.
	board, _ := shogi.NewBoard("klein")
	setup, _ := shogi.ParseSetup(board, "4k4/9/9/9/8G/9/9/9/4K4/9/9/9/9/9/9/9/9/9 b - 1")
	position, _ := shogi.NewPosition(setup)
	move, _ := position.ParseMove("1e9n")
	position.Make(move)
	fmt.Println(position)

	_, err := position.ParseMove("P*5e^")
	fmt.Println(err)
	// Output:
	// 4k4/9/9/9/9/9/9/9/4K4/9/9/9/9/Gv8/9/9/9/9 w - 2
	// gote has no pawn in hand
}

func TestView(t *testing.T) {
	const start = "4k4/9/9/9/9/9/9/9/4K4 b G 7"
	played, err := catalogue.Replay(game.Record{Game: shogi.Name, Options: game.Options{"start": start}, Actions: []string{"G*5b"}})
	if err != nil {
		t.Fatal(err)
	}
	want := shogi.View{
		Surface: "plane", Start: start, History: []string{"G*5b"}, Legal: []string{"5a5b"},
		Text: "4k4/4G4/9/9/9/9/9/9/4K4 w - 8", Check: true,
	}
	for _, seat := range []game.Seat{game.NoSeat, shogi.Gote, shogi.Sente} {
		if seat == shogi.Sente {
			want.Legal = []string{}
		}
		if got := played.View(seat); !reflect.DeepEqual(got, want) {
			t.Errorf("seat %d sees %+v, want %+v", seat, got, want)
		}
	}
}

func TestTidy(t *testing.T) {
	for typed, want := range map[string]string{"7G 7F": "7g7f", "p*5EV": "P*5ev", "８ｈ２ｂ＋": "8h2b+", "": ""} {
		if got := shogi.Definition().Tidy(typed); got != want {
			t.Errorf("Tidy(%q) = %q, want %q", typed, got, want)
		}
	}
}

func TestSearchAllocatesNothing(t *testing.T) {
	for _, name := range surfaces {
		p, moves := opening(t, name), make([]shogi.Move, 0, 4096)
		playAtRandom(p, 2, 60, func(*shogi.Position) {})
		allocations := testing.AllocsPerRun(2, func() {
			moves = p.AppendMoves(moves[:0])
			for _, m := range moves {
				p.Make(m)
				p.Adjudicate()
				p.HasMove()
				p.CountMoves()
				p.AppendCaptures(moves)
				p.Attackers(m.To(), p.ToMove(), p.Occupied(shogi.Sente))
				if !p.InCheck() {
					p.Pass()
					p.Unmake()
				}
				p.Unmake()
			}
		})
		if allocations != 0 || len(moves) == 0 {
			t.Errorf("%s: %v allocations over %d moves", name, allocations, len(moves))
		}
	}
}

func FuzzAction(f *testing.F) {
	for _, action := range []string{"7g7f", "8h2b+", "P*5e", "P*5e^", "g*3nv", "0a1z", "７ｇ"} {
		f.Add(action)
	}
	var positions []*shogi.Position
	for _, name := range surfaces {
		p := opening(f, name)
		playAtRandom(p, 3, 80, func(*shogi.Position) {})
		positions = append(positions, p)
	}
	f.Fuzz(func(t *testing.T, action string) {
		for _, p := range positions {
			m, err := p.ParseMove(action)
			if (err == nil) != slices.Contains(legal(p), action) || err == nil && p.Board().Action(m) != action || codeOf(err) == "failed" {
				t.Fatalf("%s: %q parses as %x (%v)", p, action, m, err)
			}
		}
	})
}
