// Package lessons_test proves the web app's lessons, diagrams and demonstrations
// of chess, shogi and Go by playing them through the rules.
package lessons_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/internal/diagram"
	"github.com/tabletope/tabletope/surface"
)

// learner is the seat that every lesson and demonstration is seen from.
const learner game.Seat = 0

// eachGame runs a test for chess and for shogi.
func eachGame(t *testing.T, test func(t *testing.T, gameName string)) {
	for _, name := range []string{"chess", "shogi"} {
		t.Run(name, func(t *testing.T) { test(t, name) })
	}
}

// read decodes one of a game's files in the web app.
func read[T any](t *testing.T, gameName, path string) (value T) {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("../../web/src/games", gameName, path))
	if err != nil {
		t.Fatal(err)
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&value); err != nil {
		t.Fatal(err)
	}
	return value
}

// needWords fails unless the catalog in a game's folder has every key.
func needWords(t *testing.T, gameName, folder string, keys []string) {
	t.Helper()
	words := read[map[string]any](t, gameName, folder+"/messages.json")
	for _, key := range keys {
		if words[key] == nil {
			t.Errorf("%s has no words for %s", folder, key)
		}
	}
}

// lessonKeys are the keys of a lesson's words.
func lessonKeys(name string) []string {
	return []string{name, name + "Text", name + "Miss", name + "Hint", name + "Moral"}
}

func sameSet(t *testing.T, what string, got []string, want string) {
	t.Helper()
	if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(strings.FieldsSeq(want))) {
		t.Errorf("%s are %v, want %s", what, got, want)
	}
}

func replay(gameName, surfaceName, start, actions string) (*game.Playthrough, error) {
	return games.All().Replay(game.Record{
		Game:    gameName,
		Options: game.Options{"surface": surfaceName, "start": start},
		Actions: strings.Fields(actions),
	})
}

func mustReplay(t *testing.T, gameName, surfaceName, start, actions string) *game.Playthrough {
	t.Helper()
	p, err := replay(gameName, surfaceName, start, actions)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func surfacesOf(t *testing.T, gameName string) []string {
	options := mustReplay(t, gameName, surface.Plane, "", "").Definition().Options
	return options[slices.IndexFunc(options, func(o game.Option) bool { return o.Name == "surface" })].Choices
}

// isTwisted says whether a board is the torus's diagram glued in another way.
func isTwisted(surfaceName string) bool {
	return !slices.Contains([]string{surface.Plane, surface.Cylinder, surface.Torus}, surfaceName)
}

// seen returns a position as the page is shown it.
func seen(t *testing.T, s game.State) diagram.Diagram {
	t.Helper()
	d, err := diagram.Of(s.View(game.NoSeat))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func legalActions(s game.State) []string {
	return s.View(game.NoSeat).(game.Lister).LegalActions()
}

func isMate(s game.State) bool {
	result := s.Turn().Result
	return result != nil && *result == game.Result{Reason: "checkmate", Winner: learner}
}

// usesSeam says whether the last move had to cross a seam, or gives check across one.
func usesSeam(d diagram.Diagram) bool {
	crosses := func(route []diagram.Step) bool {
		for i := 1; i < len(route); i++ {
			x, y := d.Board.XY(route[i-1].Cell)
			nextX, nextY := d.Board.XY(route[i].Cell)
			if max(x-nextX, nextX-x, y-nextY, nextY-y) > 1 {
				return true
			}
		}
		return false
	}
	routes := d.Tableau.Last.Routes
	direct := len(routes) == 0 || slices.ContainsFunc(routes, func(route []diagram.Step) bool { return !crosses(route) })
	return !direct || slices.ContainsFunc(d.Tableau.Checks, crosses)
}
