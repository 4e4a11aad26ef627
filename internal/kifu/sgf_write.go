package kifu

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/surface"
)

var sgfEscape = strings.NewReplacer(`\`, `\\`, `]`, `\]`)

// sgfWords are properties, between which a line may break.
type sgfWords []string

// put leaves out a property with no value.
func (w *sgfWords) put(name, value string) {
	if value != "" {
		*w = append(*w, name+"["+sgfEscape.Replace(value)+"]")
	}
}

func (w *sgfWords) putSurface(name, start string) {
	if name != surface.Plane {
		w.put(sgfSurface, name)
		w.put(sgfStart, start)
		w.put("C", fmt.Sprintf("The board of this game is not a plane (%s), so only Tabletope can show its stones.", name))
	}
}

// sgfRoot opens a game with the properties that Go and gomoku share.
func sgfRoot(p *game.Playthrough, number string, size int, rules, result string) sgfWords {
	words := sgfWords{fmt.Sprintf("(;FF[4]GM[%s]CA[UTF-8]SZ[%d]%s", number, size, rules)}
	names, date := credits(p)
	words.put("PB", names[0])
	words.put("PW", names[1])
	words.put("DT", date)
	words.put("RE", result)
	if ending := p.Record().Ending; ending != nil && ending.Winner == game.NoSeat && ending.Reason != game.Agreement {
		words.put(sgfEnding, ending.Reason)
	}
	return words
}

// writeSGF keeps the stones of any board but the plane in private properties.
// Other programs ignore what they do not know, even GM, and would capture wrongly.
func writeSGF(out *strings.Builder, p *game.Playthrough, v baduk.View) error {
	start, err := baduk.View{Terms: v.Terms}.Position()
	if err != nil {
		return err
	}
	board, plain := start.Board(), v.Surface == surface.Plane
	// The komi has its point always, since a reader takes 650 for 6.5.
	words := sgfRoot(p, "1", v.Size, fmt.Sprintf("KM[%.1f]RU[Chinese]", v.Komi), sgfResult(p))
	if v.Scoring != baduk.ScoreBoard {
		words.put(sgfScoring, v.Scoring)
	}
	if words.putSurface(v.Surface, v.Start); plain && v.Start != "" {
		words = append(words, sgfSetup(start)...)
	}
	wrap(out, words)

	words = nil
	mover := start.ToMove()
	for _, action := range v.History {
		switch c, err := board.Parse(action); {
		case plain && err == nil:
			words = append(words, ";"+sgfColour(mover)+sgfValue(board, c))
		case plain && action == baduk.PassAction:
			words = append(words, ";"+sgfColour(mover)+"[]")
		default:
			words.put(";"+sgfAction, action)
		}
		mover = mover.Other()
	}
	wrap(out, append(words, ")"))
	return nil
}

func sgfColour(s baduk.Stone) string { return strings.ToUpper(s.String()[:1]) }

func sgfValue(b *baduk.Board, c surface.Cell) string { return sgfXY(b.Grid().XY(c)) }

func sgfXY(x, y int) string { return fmt.Sprintf("[%c%c]", 'a'+x, 'a'+y) }

func sgfSetup(start *baduk.Position) (words []string) {
	var points [baduk.White + 1][]string
	for c := range surface.Cell(start.Board().Len()) {
		stone := start.Goban().At(c)
		points[stone] = append(points[stone], sgfValue(start.Board(), c))
	}
	if stones := len(points[baduk.Black]); stones >= 2 && points[baduk.White] == nil && start.ToMove() == baduk.White {
		words = append(words, "HA["+strconv.Itoa(stones)+"]")
	}
	for _, stone := range []baduk.Stone{baduk.Black, baduk.White} {
		if points[stone] != nil {
			words = append(words, "A"+sgfColour(stone)+strings.Join(points[stone], ""))
		}
	}
	return append(words, "PL["+sgfColour(start.ToMove())+"]")
}

// sgfResult returns the value of RE for a game of Go, which is empty if it is unfinished.
func sgfResult(p *game.Playthrough) string {
	switch ending := p.Record().Ending; {
	case p.Turn().Result == nil:
		return ""
	case ending == nil:
		v := p.View(game.NoSeat).(baduk.View)
		last, _ := baduk.View{Terms: baduk.Terms{Surface: v.Surface, Size: v.Size, Start: v.Text}}.Position() // the rules wrote it
		return Score(last.Goban().Count(nil), v.Komi)
	default:
		return sgfOutcome(*ending, true)
	}
}

// sgfOutcome returns the value of RE for a result that was not counted.
func sgfOutcome(result game.Result, outsideRules bool) string {
	if result.Winner == game.NoSeat {
		if outsideRules && result.Reason != game.Agreement {
			return "Void"
		}
		return "0"
	}
	manners := map[string]string{game.Resignation: "R", game.Time: "T", game.Abandonment: "F"}
	return [...]string{"B+", "W+"}[result.Winner] + manners[result.Reason]
}

// Score writes a count as SGF and GTP do: "B+2.5", "W+7" or "0".
func Score(count baduk.Count, komi float64) string {
	switch lead := float64(count.Black-count.White) - komi; {
	case lead > 0:
		return fmt.Sprintf("B+%.10g", lead)
	case lead < 0:
		return fmt.Sprintf("W+%.10g", -lead)
	}
	return "0"
}
