package chess_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/surface"
)

var (
	catalogue = game.Catalogue{chess.Definition()}
	surfaces  = chess.Definition().Options[0].Choices
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// code returns the code of a refusal, or "" for nil.
func code(err error) string {
	if err == nil {
		return ""
	}
	return game.AsRefusal(err).Code
}

func record(surfaceName, start, actions string) game.Record {
	return game.Record{Game: chess.Name, Options: game.Options{"surface": surfaceName, "start": start}, Actions: strings.Fields(actions)}
}

// play returns the position after some actions from a FEN, or from the usual array if it is "".
func play(t testing.TB, surfaceName, start, actions string) *chess.Position {
	t.Helper()
	p, err := chess.View{Surface: surfaceName, Start: start, History: strings.Fields(actions)}.Position()
	if err != nil {
		t.Fatalf("%s %q, %q: %v", surfaceName, start, actions, err)
	}
	return p
}

// fen turns a picture into FEN. Each line is a rank's number and its squares. Ranks left out are empty.
func fen(ranks int, picture, fields string) string {
	rows := slices.Repeat([]string{"8"}, ranks)
	for line := range strings.Lines(strings.TrimSpace(picture)) {
		words := strings.Fields(line)
		rows[ranks-must(strconv.Atoi(words[0]))] = strings.ReplaceAll(strings.Join(words[1:], ""), ".", "1")
	}
	return strings.Join(rows, "/") + " " + fields
}

// draw returns the position in a picture, with the rest of its FEN in fields.
func draw(t *testing.T, surfaceName, picture, fields string) *chess.Position {
	t.Helper()
	return play(t, surfaceName, fen(must(chess.NewBoard(surfaceName)).Height(), picture, fields), "")
}

// actions returns the names of moves, sorted.
func actions(p *chess.Position, moves []chess.Move) []string {
	names := make([]string, len(moves))
	for i, m := range moves {
		names[i] = p.Board().Action(m)
	}
	slices.Sort(names)
	return names
}

// names returns the names of a set's cells, sorted.
func names(b *chess.Board, cells chess.Set) (all []string) {
	for !cells.Empty() {
		var c surface.Cell
		c, cells = cells.Pop()
		all = append(all, b.Name(c))
	}
	slices.Sort(all)
	return all
}

// walk returns each route as the squares that it visits, sorted.
func walk(b *chess.Board, routes []surface.Route) (walked []string) {
	for _, route := range routes {
		at := route.From
		visited := []string{b.Name(at)}
		for _, d := range route.Steps {
			at, _ = b.Step(at, d)
			visited = append(visited, b.Name(at))
		}
		walked = append(walked, strings.Join(visited, " "))
	}
	slices.Sort(walked)
	return walked
}

func reason(p *chess.Position) string {
	if result := p.Result(); result != nil {
		return result.Reason
	}
	return ""
}

func pick[T any](random *game.SplitMix64, from []T) T { return from[random.Below(len(from))] }
