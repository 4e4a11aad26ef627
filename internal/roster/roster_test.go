//go:build unix

package roster_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/games/minpentai"
	"github.com/tabletope/tabletope/internal/arena"
	"github.com/tabletope/tabletope/internal/child"
	"github.com/tabletope/tabletope/internal/entrant"
	"github.com/tabletope/tabletope/internal/roster"
	"github.com/tabletope/tabletope/players"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func rosterOf(definition *game.Definition) *roster.Roster {
	return must(roster.For(definition, roster.Settings{Timeout: time.Hour}))
}

// heard is a program's start message and one turn.
type heard struct {
	text  string
	Seat  game.Seat
	Seed  uint64
	Board struct {
		Neighbours map[string]map[string][2]string
		Adjacent   map[string][]string
	}
	Legal []string
	Costs map[string]int
	// action and err are what the host made of its answer.
	action string
	err    error
}

// ask has a program take the next turn of a record, in a seat, with the given answer.
func ask(t *testing.T, record game.Record, seat game.Seat, answer string) (h heard) {
	p := must(games.All().Replay(record))
	command := child.Command{"sh", "-c", `head -n 2 >&2; echo "$0"`, fmt.Sprintf(`{"action":%q}`, answer)}
	sitter := must(must(rosterOf(p.Definition()).Find(command.String())).Sit(entrant.Seating{Options: p.Record().Options, Seat: seat, Seed: record.Seed}))
	h.action, h.err = sitter.Act(t.Context(), p.View(seat), game.Limits{})
	stderr := sitter.Leave(t.Context(), nil)
	for line := range bytes.Lines(stderr) {
		if err := json.Unmarshal(line, &h); err != nil {
			t.Fatal(err)
		}
	}
	h.text = strings.Replace(string(stderr), fmt.Sprint(h.Seed), "SEED", 1)
	return h
}

func match(rule string, seed uint64, actions ...string) game.Record {
	return game.Record{Game: minpentai.Name, Options: game.Options{"rule": rule}, Seed: seed, Actions: actions}
}

func TestEveryGameOffersProgramsOnlyLegalActions(t *testing.T) {
	for _, definition := range games.All() {
		start := must(definition.New(nil, 1))
		if len(start.Seats()) == 1 {
			continue // bots need an opponent
		}
		for _, seat := range start.Turn().Seats {
			legal := ask(t, start.Record(), seat, "").Legal
			for _, answer := range []string{legal[0], legal[len(legal)/2], legal[len(legal)-1]} {
				if h := ask(t, start.Record(), seat, answer); h.err != nil || start.Check(seat, h.action) != nil {
					t.Errorf("%s, seat %d: %q became %q, %v", definition.Name, seat, answer, h.action, h.err)
				}
			}
		}
	}
}

func TestMinpentaiListsEveryPlacement(t *testing.T) {
	// Amber's towers light five columns of ten, and stand on two of those squares.
	for rule, want := range map[string]int{"cost3": 1 + 48*(2+4), "diag": 1 + 48*(2+8)} {
		h, start := ask(t, match(rule, 0), minpentai.Amber, "-"), must(games.All().Replay(match(rule, 0)))
		for _, action := range h.Legal {
			if err := start.Check(minpentai.Amber, action); err != nil {
				t.Errorf("%s: %v", rule, err)
			}
		}
		if got := len(slices.Compact(slices.Sorted(slices.Values(h.Legal)))); got != want {
			t.Errorf("%s: %d actions, want %d", rule, got, want)
		}
		if costs := fmt.Sprint(h.Costs); rule == "cost3" && costs != "map[-:0 G:3 S:1 T:4]" {
			t.Errorf("costs: %s", costs)
		}
	}
}

func TestNeighboursCrossSeams(t *testing.T) {
	klein := game.Record{Game: gomoku.Name, Options: game.Options{"surface": "klein"}}
	for _, tt := range []struct {
		record          game.Record
		cell, direction string
		want            [2]string
	}{
		{klein, "o2", "NE", [2]string{"a15", "SE"}},
		{match("wrap", 0), "3,0", "NE", [2]string{"4,9", "NE"}},
		{match("diag", 0), "3,0", "NE", [2]string{}},
	} {
		if got := ask(t, tt.record, 0, "").Board.Neighbours[tt.cell][tt.direction]; got != tt.want {
			t.Errorf("%v: %s of %s is %q, want %q", tt.record.Options, tt.direction, tt.cell, got, tt.want)
		}
	}
}

func TestGoTellsWhichPointsAreAdjacent(t *testing.T) {
	for _, tt := range []struct{ surface, point, want string }{
		{"projective", "A9", "A8 B9 J1"},
		{"diamond", "4,4,4", "3,3,5 3,5,3 5,3,3 5,5,5"},
	} {
		board := ask(t, game.Record{Game: "go", Options: game.Options{"surface": tt.surface}}, 0, "").Board
		if got := strings.Join(slices.Sorted(slices.Values(board.Adjacent[tt.point])), " "); got != tt.want {
			t.Errorf("%s: %s is next to %s, want %s", tt.surface, tt.point, got, tt.want)
		}
	}
}

func TestProgramIsAlwaysAmber(t *testing.T) {
	cyan := ask(t, match("cost3", 0, "T2,3", "S14,0"), minpentai.Cyan, "G11,0:W")
	amber := ask(t, match("cost3", 0, "S0,9", "T12,6"), minpentai.Amber, "G11,0:W")
	if cyan.text != amber.text || cyan.Seat != minpentai.Amber || cyan.action != "G3,9:E" || amber.action != "G11,0:W" {
		t.Errorf("Cyan played %q and Amber %q, after hearing\n%s\n%s", cyan.action, amber.action, cyan.text, amber.text)
	}
	if err := ask(t, match("cost3", 0), minpentai.Cyan, "T13,2").err; err == nil || err.Error() != `it answered "T13,2": 13,2 is not empty` {
		t.Errorf("a refusal should name the square that the program wrote: %v", err)
	}
}

func TestProgramHearsNothingHidden(t *testing.T) {
	// The seeds differ, and so do Cyan's pieces in the dark and its turn in waiting.
	one := ask(t, match("cost3", 1, "T0,0 G2,0:S", "T12,3", "T0,5"), minpentai.Amber, "-")
	other := ask(t, match("cost3", 2, "S3,3", "T12,3"), minpentai.Amber, "-")
	if one.text != other.text || !strings.Contains(one.text, `"step":12`) {
		t.Errorf("it heard\n%s\nand\n%s", one.text, other.text)
	}
	cyan := ask(t, match("cost3", 1), minpentai.Cyan, "-")
	for _, telling := range []uint64{1, other.Seed, cyan.Seed, players.SeatSeed(1, minpentai.Amber), players.SeatSeed(1, minpentai.Cyan)} {
		if one.Seed == telling&game.MaxSeed || one.Seed > game.MaxSeed {
			t.Errorf("its seed is %d", one.Seed)
		}
	}
}

// playOnce plays an arena's game between two levels.
func playOnce(t *testing.T, options game.Options, first, second string) (played *arena.Game) {
	r := rosterOf(minpentai.Definition())
	plan := arena.Plan{
		Rules: r.Rules(), Options: options, Entrants: []entrant.Entrant{must(r.Find(first)), must(r.Find(second))},
		Pairings: arena.RoundRobin(2), Games: 1, Seed: 7, Parallel: 1,
	}
	if err := plan.Run(t.Context(), func(g *arena.Game) error { played = g; return nil }); err != nil {
		t.Fatal(err)
	}
	return played
}

func TestLevelsPlayAsInASeededMatch(t *testing.T) {
	want := must(players.Match(t.Context(), minpentai.Definition(), nil, 7, game.Limits{},
		players.Level(minpentai.Name, 5), players.Level(minpentai.Name, 4))).Record()
	if got := playOnce(t, nil, "Planner", "4").Record; !slices.Equal(got.Actions, want.Actions) {
		t.Errorf("got %q, want %q", got.Actions, want.Actions)
	}
}

func TestTwinsThatShareTheTopOfFourHaveWon(t *testing.T) {
	passer := func(first string) string {
		return child.Command{"sh", "-c", `echo '{"action":"` + first + `"}'; head -n 2 >/dev/null; while read -r _; do echo '{"action":"-"}'; done`}.String()
	}
	played := playOnce(t, game.Options{"board": "four"}, passer("-"), passer("T10,0"))
	if result := must(games.All().Replay(played.Record)).Turn().Result; played.Fault != nil || result.Winner != game.NoSeat || played.Winner != 1 {
		t.Errorf("the rules say %+v, and the arena %d, with the fault %+v", result, played.Winner, played.Fault)
	}
}
