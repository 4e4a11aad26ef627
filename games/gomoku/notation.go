package gomoku

import (
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/custom"
	"github.com/tabletope/tabletope/surface"
)

// Name returns the action that plays c: its column's letter and its row,
// counted from 1 at the top, as in "h8". After z the columns are aa, ab and so on.
func (b *Board) Name(c surface.Cell) string { return b.names[c] }

// Parse returns the point with exactly the given name.
func (b *Board) Parse(name string) (surface.Cell, error) {
	x, y, ok := splitName(name)
	if !ok {
		if _, _, ok := splitName(tidy(name)); ok {
			return surface.NoCell, game.Refuse("bad_action", "%.20q must be written %q", name, tidy(name))
		}
		return surface.NoCell, game.Refuse("bad_action", "%.20q is not a point: write a column letter and a row number, as in \"c3\"", name)
	}
	c := b.At(x, y)
	if c == surface.NoCell {
		return c, game.Refuse("off_board", "%s is off the board, which runs from a1 to %s", name, b.names[b.Len()-1])
	}
	return c, nil
}

const letters = "abcdefghijklmnopqrstuvwxyz"

func columnName(x int) string {
	return strings.Repeat("a", x/len(letters)) + letters[x%len(letters):][:1]
}

// cutColumn parts the letters with which a name begins from the rest.
func cutColumn(name string) (column, row string) {
	row = strings.TrimLeft(name, letters)
	return name[:len(name)-len(row)], row
}

func splitName(name string) (x, y int, ok bool) {
	column, digits := cutColumn(name)
	if column == "" || len(column) > 2 || len(digits) > 3 {
		return 0, 0, false
	}
	x = (len(column)-1)*len(letters) + int(column[len(column)-1]-'a')
	row, err := strconv.Atoi(digits)
	return x, row - 1, err == nil && row >= 0 && strconv.Itoa(row) == digits && x < custom.MaxSize && columnName(x) == column
}

// tidy forgives capitals, spaces, leading zeros and the full-width forms that
// a Chinese keyboard types.
func tidy(typed string) string {
	name := strings.ToLower(strings.Join(strings.Fields(width.Fold.String(typed)), ""))
	if column, row := cutColumn(name); column != "" && len(row) > 1 {
		return column + strings.TrimLeft(row, "0")
	}
	return name
}

// String returns Black's points, White's points and the side to move, parted
// by semicolons, with the points in ascending order: "h8 i8;h9;w".
func (p *Position) String() string {
	mover := "b"
	if p.ToMove() == White {
		mover = "w"
	}
	return strings.Join(p.pointsOf(Black), " ") + ";" + strings.Join(p.pointsOf(White), " ") + ";" + mover
}

func (p *Position) pointsOf(s Stone) []string {
	names := make([]string, 0, p.board.Len())
	for c := range p.board.Cells() {
		if p.stones[c] == s {
			names = append(names, p.board.Name(c))
		}
	}
	return names
}
