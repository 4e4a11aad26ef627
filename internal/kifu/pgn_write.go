package kifu

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/internal/notation"
	"github.com/tabletope/tabletope/surface"
)

// pgnColumns is the longest line of moves that PGN's export format allows.
const pgnColumns = 79

var escape = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

func writePGN(out *strings.Builder, p *game.Playthrough, v chess.View) error {
	first, start, err := startAt(chess.NewBoard, chess.ParseSetup, chess.NewPosition, v.Surface, v.Start)
	if err != nil {
		return err
	}
	tag := func(name, value string) { fmt.Fprintf(out, "[%s \"%s\"]\n", name, escape.Replace(value)) }
	names, date := credits(p)
	result := pgnResult(p.Turn().Result)
	tag("Event", "?")
	tag("Site", "?")
	tag("Date", cmp.Or(strings.ReplaceAll(date, "-", "."), "????.??.??"))
	tag("Round", "?")
	tag("White", cmp.Or(names[chess.White], "?"))
	tag("Black", cmp.Or(names[chess.Black], "?"))
	tag("Result", result)
	if v.Surface != surface.Plane {
		tag("Variant", gluedVariant)
		tag("Surface", v.Surface)
	}
	if start != "" {
		tag("SetUp", "1")
		tag("FEN", start)
	}
	if ending := p.Record().Ending; ending != nil {
		tag("Termination", cmp.Or(map[string]string{game.Time: "time forfeit", game.Abandonment: "abandoned"}[ending.Reason], "normal"))
	}
	out.WriteString("\n")
	wrap(out, append(numbered(notation.Written(v, false), first.Setup()), result))
	return nil
}

func pgnResult(result *game.Result) string {
	for text, winner := range pgnWinners {
		if result != nil && result.Winner == winner {
			return text
		}
	}
	return "*"
}

// numbered puts its number before the first move, and before each of White's.
func numbered(moves []string, start chess.Setup) []string {
	for i, move := range moves {
		ply := i + int(start.ToMove)
		if seat := game.Seat(ply % 2); i == 0 || seat == chess.White {
			moves[i] = pgnNumber(start.MoveNumber+ply/2, seat) + " " + move
		}
	}
	return moves
}

func wrap(out *strings.Builder, words []string) {
	line := words[0]
	for _, word := range words[1:] {
		if len(line)+1+len(word) > pgnColumns {
			out.WriteString(line + "\n")
			line = word
		} else {
			line += " " + word
		}
	}
	out.WriteString(line + "\n")
}
