package baduk

import (
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/surface"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func uniformMove(p *playout) surface.Cell { return p.anyMove(false) }

// smallBoards has a size for every surface and lattice.
var smallBoards = map[string]int{
	"plane": 5, "cylinder": 5, "mobius": 5, "torus": 5, "klein": 5, "projective": 5, "sphere": 5,
	"genus2": 3, "cubic": 3, "diamond": 1, "laves": 2,
}

// draw starts a game on a picture, in which X is Black and moves first.
func draw(surfaceName, scoring string, komi float64, picture string, actions ...string) *game.Playthrough {
	size := strings.Count(strings.TrimSpace(picture), "\n") + 1
	board, stones := must(baduk.NewBoard(surfaceName, size)), map[string]string{}
	for c, mark := range strings.Fields(picture) {
		stones[mark] += " " + board.Name(surface.Cell(c))
	}
	options := game.Options{"surface": surfaceName, "size": size, "komi": komi, "scoring": scoring, "start": stones["X"] + ";" + stones["O"] + ";b"}
	return must(game.Catalogue{baduk.Definition()}.Replay(game.Record{Game: baduk.Name, Options: options, Actions: actions}))
}

func positionOf(p *game.Playthrough) *baduk.Position {
	return must(p.View(game.NoSeat).(baduk.View).Position())
}

func drawField(surfaceName, picture string) *field {
	return fieldOf(positionOf(draw(surfaceName, baduk.ScoreBoard, 0, picture)))
}

func (f *field) point(name string) surface.Cell { return must(f.board.Parse(name)) }

func namesOf(b *baduk.Board, points []surface.Cell) string {
	var names []string
	for _, c := range points {
		names = append(names, b.Name(c))
	}
	return strings.Join(names, " ")
}
