package baduk

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// columns skips I, as Go players do. After Z they are AA, AB and so on.
const columns = "ABCDEFGHJKLMNOPQRSTUVWXYZ"

// maxListBytes is twice what it takes to name every point of the largest board.
const maxListBytes = 16 << 10

var pointForm = regexp.MustCompile(`^(([A-Z]|A[A-G])[0-9]{1,3}|[0-9]{1,3},[0-9]{1,3},[0-9]{1,3})$`)

func vertexName(grid *surface.Board, c surface.Cell) string {
	x, y := grid.XY(c)
	return strings.Repeat("A", x/len(columns)) + columns[x%len(columns):][:1] + strconv.Itoa(grid.Height()-y)
}

func placeName(p surface.Point) string { return fmt.Sprintf("%d,%d,%d", p[0], p[1], p[2]) }

// Name returns the action that plays c: on a surface its column and its row from
// the bottom, as in "D4", and on a lattice its place, as in "3,5,3".
func (b *Board) Name(c surface.Cell) string {
	if c == Pass {
		return PassAction
	}
	return b.names[c]
}

// Parse returns the point with exactly the given name.
func (b *Board) Parse(name string) (surface.Cell, error) {
	c, known := b.byName[name]
	switch example := b.names[b.Len()/2]; {
	case known:
		return c, nil
	case !pointForm.MatchString(name):
		return surface.NoCell, game.Refuse("bad_action", "%.20q is not a point: write one as in %q", name, example)
	case name[0] == 'I':
		return surface.NoCell, game.Refuse("off_board", "there is no %s: the columns skip I", name)
	default:
		return surface.NoCell, game.Refuse("off_board", "the board has no point %s; it has such as %s", name, example)
	}
}

// parseList returns the different points that a text names, with spaces between them.
func (b *Board) parseList(text string) (points []surface.Cell, err error) {
	listed := make([]bool, b.Len())
	for name := range strings.FieldsSeq(text) {
		c, err := b.Parse(name)
		if err != nil {
			return nil, err
		}
		if listed[c] {
			return nil, game.Refuse("bad_action", "%s is listed twice", name)
		}
		listed[c], points = true, append(points, c)
	}
	return points, nil
}

func (b *Board) namesOf(points []surface.Cell) []string {
	names := make([]string, len(points))
	for i, c := range points {
		names[i] = b.Name(c)
	}
	return names
}

// tidy forgives letter case, spare spaces and the full-width forms that a Chinese keyboard types.
func tidy(typed string) string {
	words := strings.Fields(strings.ToUpper(width.Fold.String(typed)))
	switch joined := strings.Join(words, ""); strings.ToLower(joined) {
	case PassAction, DeadAction, AcceptAction, ResumeAction:
		return strings.ToLower(joined)
	default:
		if len(words) > 1 && strings.EqualFold(words[0], DeadAction) {
			return DeadAction + " " + strings.Join(words[1:], " ")
		}
		if spaced := strings.Join(words, ","); pointForm.MatchString(spaced) {
			return spaced
		}
		return joined
	}
}

// ParsePosition reads what [Position.String] writes, with its points in any order.
func ParsePosition(b *Board, text string) (*Position, error) {
	if len(text) > maxListBytes {
		return nil, game.Refuse("start_syntax", "a start may be at most %d KiB", maxListBytes>>10)
	}
	parts := strings.Split(text, ";")
	toMove := map[string]Stone{"b": Black, "w": White}[strings.ToLower(strings.TrimSpace(parts[len(parts)-1]))]
	if len(parts) != 3 || toMove == Empty {
		return nil, game.Refuse("start_syntax", `a start is Black's points, White's and the side to move, as in "D4 F6;E5;w", not %.40q`, text)
	}
	g := NewGoban(b)
	for i, colour := range []Stone{Black, White} {
		points, err := b.parseList(strings.ToUpper(parts[i]))
		if err != nil {
			return nil, game.Refuse("start_syntax", "in the start, %v", err)
		}
		for _, c := range points {
			if g.At(c) != Empty {
				return nil, game.Refuse("start_syntax", "in the start, %s is both black and white", b.Name(c))
			}
			g.points[c].stone = colour
		}
	}
	g.rebuild()
	for c, p := range g.points {
		if p.stone != Empty && g.points[p.head].contacts == 0 {
			return nil, game.Refuse("start_no_liberty", "in the start, the chain at %s has no liberty", b.names[c])
		}
	}
	return startFrom(g, toMove), nil
}

// String returns Black's points, White's points and the side to move, parted
// by semicolons, with the points in the order of their cells: "D16 Q4;D4;w".
func (p *Position) String() string { return p.goban.text(p.toMove) }

func (g *Goban) text(toMove Stone) string {
	var names [White + 1][]string
	for c, p := range g.points {
		names[p.stone] = append(names[p.stone], g.board.names[c])
	}
	return strings.Join(names[Black], " ") + ";" + strings.Join(names[White], " ") + ";" + toMove.String()[:1]
}
