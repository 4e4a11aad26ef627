package compose_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/internal/compose"
	"github.com/tabletope/tabletope/internal/diagram"
	"github.com/tabletope/tabletope/surface"
)

const emptyChart = "/9/9/9/9/9/9/9/9/9"

func composed(t *testing.T, r compose.Request) compose.Composition {
	t.Helper()
	c, err := compose.Compose(r)
	if err != nil {
		t.Fatalf("%+v: %v", r, err)
	}
	return c
}

// onEveryBoard runs a test with the request for each board's usual array.
func onEveryBoard(t *testing.T, test func(*testing.T, *game.Definition, compose.Request)) {
	for _, def := range []*game.Definition{chess.Definition(), shogi.Definition()} {
		for _, name := range def.Options[0].Choices {
			t.Run(def.Name+"/"+name, func(t *testing.T) { test(t, def, compose.Request{Game: def.Name, Surface: name}) })
		}
	}
}

func drawn(t *testing.T, state game.State) diagram.Diagram {
	t.Helper()
	d, err := diagram.Of(state.View(game.NoSeat))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func start(t *testing.T, def *game.Definition, surfaceName string) game.State {
	t.Helper()
	state, err := def.Start(game.Options{"surface": surfaceName, "start": ""}, 0)
	if err != nil {
		t.Fatal(err)
	}
	return state
}

func TestPositionsOfPlayComeBackUnchanged(t *testing.T) {
	onEveryBoard(t, func(t *testing.T, def *game.Definition, r compose.Request) {
		state, random := start(t, def, r.Surface), game.SplitMix64(1)
		for ply := 0; ply <= 60 && state.Turn().Result == nil; ply++ {
			if ply%6 == 0 {
				r.Position, r.Draft = state.Position(), nil
				read := composed(t, r)
				if want := drawn(t, state).Tableau.Setup; read.Fault != nil || !reflect.DeepEqual(read.Draft.Setup, want) {
					t.Fatalf("%s: read as %+v with fault %v, want %+v", r.Position, read.Draft, read.Fault, want)
				}
				r.Draft = &read.Draft
				if got := composed(t, r).Position; got != r.Position {
					t.Fatalf("%s was written as %s", r.Position, got)
				}
			}
			legal := state.View(game.NoSeat).(interface{ LegalActions() []string }).LegalActions()
			if err := state.Apply(legal[random.Below(len(legal))]); err != nil {
				t.Fatal(err)
			}
		}
	})
}

func TestAnyArrangementSurvivesItsTextAndIsJudgedAsAStartIs(t *testing.T) {
	verdicts := map[bool]int{}
	onEveryBoard(t, func(t *testing.T, def *game.Definition, usual compose.Request) {
		figures, board, random := composed(t, usual).Figures, drawn(t, start(t, def, usual.Surface)).Board, game.SplitMix64(2)
		for round := range 12 {
			draft := compose.Draft{Setup: diagram.Setup{Men: []diagram.Man{}, ToMove: game.Seat(round % 2)}}
			for c := range board.Cells() {
				if seat := random.Below(8 * (round + 1)); seat < 2 {
					draft.Men = append(draft.Men, diagram.Man{Cell: c, Seat: game.Seat(seat), Figure: figures[seat][random.Below(len(figures[seat]))]})
				}
			}
			written := composed(t, compose.Request{Game: usual.Game, Surface: usual.Surface, Draft: &draft})
			read := composed(t, compose.Request{Game: usual.Game, Surface: usual.Surface, Position: written.Position})
			if !reflect.DeepEqual(read, written) || !slices.Equal(read.Draft.Men, draft.Men) || read.Draft.ToMove != draft.ToMove {
				t.Fatalf("%+v\nwas written as %s\nand read as %+v", draft, written.Position, read.Draft)
			}
			_, err := def.Start(game.Options{"surface": usual.Surface, "start": written.Position}, 0)
			if !reflect.DeepEqual(game.AsRefusal(err), written.Fault) {
				t.Errorf("%s has the fault %v, but as a start %v", written.Position, written.Fault, err)
			}
			verdicts[err == nil]++
		}
	})
	if verdicts[true] == 0 || verdicts[false] == 0 {
		t.Errorf("valid and invalid arrangements: %v, want some of each", verdicts)
	}
}

func TestFaultsNameTheirCulprits(t *testing.T) {
	for _, tt := range []struct{ game, surface, position, code, culprits string }{
		{"chess", "plane", "8/8/8/8/8/8/8/R3K3", "start_kings", ""},
		{"chess", "plane", "4k3/8/8/8/8/8/8/K3K3", "start_kings", "a1 e1"},
		{"chess", "plane", "r3k2P/8/8/8/8/8/P7/R3K3 w Qq", "start_pawn_rank", "h8"},
		{"chess", "plane", "r3k3/8/8/8/8/8/8/1R2K2R w KQq", "start_castling", ""},
		{"chess", "plane", "r3k3/8/8/8/8/8/4Q3/R3K3 w Qq", "start_in_check", "e8 e2"},
		// The rook checks round the back of the cylinder, past the knight that blocks it on the plane.
		{"chess", "cylinder", "1k1n2R1/8/8/8/8/8/8/4K3", "start_in_check", "b8 g8"},
		{"shogi", "plane", "4k4/9/9/9/P8/9/P7P/9/4K4 b -", "start_two_pawns", "9e 9g"},
		{"shogi", "plane", "4k4/N8/9/9/9/9/8N/9/9 b -", "start_dead_piece", "9b"},
		{"shogi", "plane", "4k4/9/9/9/Gv8/9/G8/9/9 b -", "start_facing", "9e"},
		{"shogi", "torus", "k3k4/9/9/9/9/9/9/9/4K4" + emptyChart + " b -", "start_kings", "9a 5a"},
	} {
		c := composed(t, compose.Request{Game: tt.game, Surface: tt.surface, Position: tt.position})
		def := map[string]*game.Definition{"chess": chess.Definition(), "shogi": shogi.Definition()}[tt.game]
		names := drawn(t, start(t, def, tt.surface)).Names
		var culprits []string
		for _, cell := range c.Culprits {
			culprits = append(culprits, names[cell])
		}
		if got := strings.Join(culprits, " "); c.Fault == nil || c.Fault.Code != tt.code || got != tt.culprits {
			t.Errorf("%s: fault %v by %q, want %s by %q", tt.position, c.Fault, got, tt.code, tt.culprits)
		}
	}
}

func TestAFinishedGameIsNoFault(t *testing.T) {
	c := composed(t, compose.Request{Game: "chess", Surface: "plane", Position: "R3k3/8/4K3/8/8/8/8/8 b"})
	if c.Fault != nil || c.Result == nil || c.Result.Reason != "checkmate" {
		t.Errorf("fault %v and result %+v, want only checkmate", c.Fault, c.Result)
	}
}

func TestRightsFollowTheMen(t *testing.T) {
	const position = "r3k2r/8/8/2pPp3/8/8/8/R3K2R w KQkq e6 0 20"
	const a8, e5, e1 = 0, 28, 60
	for _, tt := range []struct {
		remove                   surface.Cell
		want, castlings, skipped string
	}{
		{surface.NoCell, position, "KQkq", "c6 e6"},
		{a8, "4k2r/8/8/2pPp3/8/8/8/R3K2R w KQk e6 0 20", "KQk", "c6 e6"},
		{e5, "r3k2r/8/8/2pP4/8/8/8/R3K2R w KQkq - 0 20", "KQkq", "c6"},
		{e1, "r3k2r/8/8/2pPp3/8/8/8/R6R w kq - 0 20", "kq", ""},
	} {
		r := compose.Request{Game: "chess", Surface: "plane", Position: position}
		r.Draft = new(composed(t, r).Draft)
		r.Draft.Men = slices.DeleteFunc(r.Draft.Men, func(man diagram.Man) bool { return man.Cell == tt.remove })
		if c := composed(t, r); c.Position != tt.want || c.Castlings != tt.castlings || strings.Join(c.Skipped, " ") != tt.skipped {
			t.Errorf("got %s, allowing %q and %q; want %+v", c.Position, c.Castlings, c.Skipped, tt)
		}
	}
}

func TestFiguresAreThoseThatTheBoardAllows(t *testing.T) {
	onEveryBoard(t, func(t *testing.T, _ *game.Definition, r compose.Request) {
		// Six of shogi's eight roles promote. Five have a facing, and four of those promote.
		want, castlings := 8+6+5+4, ""
		if r.Game == "chess" {
			want, castlings = 6, "KQkq"
		} else if r.Surface == "plane" {
			want = 8 + 6
		}
		if c := composed(t, r); len(c.Figures[0]) != want || len(c.Figures[1]) != want || c.Castlings != castlings {
			t.Errorf("figures %v and castlings %q, want %d a side and %q", c.Figures, c.Castlings, want, castlings)
		}
	})
}

func TestWhatCannotBeShownIsRefused(t *testing.T) {
	men := func(men ...diagram.Man) *compose.Draft { return &compose.Draft{Setup: diagram.Setup{Men: men}} }
	hands := func(hands ...[]diagram.Held) *compose.Draft {
		return &compose.Draft{Setup: diagram.Setup{Hands: hands}}
	}
	king := diagram.Figure{Role: "king"}
	for _, tt := range []struct {
		game, surface, position string
		draft                   *compose.Draft
		code                    string
	}{
		{"gomoku", "plane", "", nil, "bad_option"},
		{"shogi", "mobius", "", nil, "bad_option"},
		{"chess", "plane", "hello", nil, "start_syntax"},
		{"chess", "klein", "8/8/8/8/8/8/8/8", nil, "start_size"},
		{"shogi", "plane", emptyChart[1:] + " b K", nil, "start_hand"},
		{"shogi", "plane", emptyChart[1:] + " b 1000P", nil, "start_material"},
		{"chess", "plane", "", men(diagram.Man{Cell: 64, Figure: king}), "start_size"},
		{"chess", "plane", "", men(diagram.Man{Figure: king}, diagram.Man{Figure: king}), "start_size"},
		{"chess", "plane", "", men(diagram.Man{Figure: diagram.Figure{Role: "lance"}}), "start_syntax"},
		{"shogi", "plane", "", men(diagram.Man{Seat: 2, Figure: king}), "start_syntax"},
		{"chess", "plane", "", &compose.Draft{Setup: diagram.Setup{ToMove: game.NoSeat}}, "start_syntax"},
		{"shogi", "plane", "", hands(nil, nil, nil), "start_syntax"},
		{"shogi", "plane", "", hands([]diagram.Held{{Role: "pawn", Count: -1}}), "start_syntax"},
	} {
		_, err := compose.Compose(compose.Request{Game: tt.game, Surface: tt.surface, Position: tt.position, Draft: tt.draft})
		if err == nil || game.AsRefusal(err).Code != tt.code {
			t.Errorf("%+v: got %v", tt, err)
		}
	}
}

// Whatever text is accepted, the position given back reads as itself, so that a URL can hold it.
func FuzzCompose(f *testing.F) {
	f.Add("r3k2r/8/8/2pPp3/8/8/8/R3K2R w qK e6 -1 20")
	f.Add("sfen 4k4/9/9/9/+Pv8/9/P7P/9/4K4 w 2Pr200p 7")
	f.Fuzz(func(t *testing.T, text string) {
		for _, name := range []string{chess.Name, shogi.Name} {
			first, err := compose.Compose(compose.Request{Game: name, Surface: "plane", Position: text})
			if err != nil {
				continue
			}
			if again := composed(t, compose.Request{Game: name, Surface: "plane", Position: first.Position}); !reflect.DeepEqual(again, first) {
				t.Errorf("%q gave %+v, and then %+v", text, first, again)
			}
		}
	})
}
