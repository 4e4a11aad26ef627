package kifu

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/internal/handicap"
	"github.com/tabletope/tabletope/surface"
)

// sgfPoint reads a column and a row, as letters from the top left. Capitals
// would lie beyond our largest board, so they are taken for small letters.
func sgfPoint(b *baduk.Board, written string) (x, y int, err error) {
	letters := strings.ToLower(written)
	if len(letters) != 2 || !isLetter(rune(letters[0])) || !isLetter(rune(letters[1])) {
		return 0, 0, game.Refuse("bad_notation", "%.20q is not a point: SGF has two letters for one, as in \"pd\"", written)
	}
	x, y = int(letters[0]-'a'), int(letters[1]-'a')
	if grid := b.Grid(); grid == nil || x >= grid.Width() || y >= grid.Height() {
		return 0, 0, game.Refuse("off_board", "a board of size %d has no point %q", b.Size(), written)
	}
	return x, y, nil
}

// isPass also knows the pass of FF[3], which is a point of the larger boards.
func isPass(b *baduk.Board, move property) bool {
	return move.value == "" || strings.EqualFold(move.value, baduk.PassAction) || strings.EqualFold(move.value, "tt") && b.Size() <= 19
}

// start returns the first position, and how many of the moves only placed its handicap.
func (g *sgfGame) start(b *baduk.Board, into *Game) (p *baduk.Position, placed int, err error) {
	if text := g.facts[sgfStart]; text != "" {
		p, err = baduk.ParsePosition(b, text)
		return p, 0, err
	}
	stones := make([]baduk.Stone, b.Len())
	for _, set := range g.setup {
		if err := fill(b, stones, set); err != nil {
			return nil, 0, game.Refuse(game.AsRefusal(err).Code, "line %d has %v: %v", set.line, set, err)
		}
	}
	placed = g.placeHandicap(b, stones)
	given, _ := strconv.Atoi(g.facts["HA"]) // what is no number gives no stones
	first := g.firstToMove(placed, given)
	if given >= 2 && len(g.setup)+placed == 0 && first == baduk.White {
		points := handicap.Traditional(b, given)
		if points == nil {
			return nil, 0, game.Refuse("bad_handicap", "the file gives a handicap of %d, and no AB property to say where", given)
		}
		for _, c := range points {
			stones[c] = baduk.Black
		}
		into.note("the file does not say where its %d handicap stones stand, so they are on the usual points", given)
	}
	var names [baduk.White + 1][]string
	for c, stone := range stones {
		names[stone] = append(names[stone], b.Name(surface.Cell(c)))
	}
	p, err = baduk.ParsePosition(b, strings.Join(names[baduk.Black], " ")+";"+strings.Join(names[baduk.White], " ")+";"+first.String()[:1])
	return p, placed, err
}

// placeHandicap takes two or more black moves at the start for a handicap, and
// returns their number. One that might capture or be illegal is left to the rules.
func (g *sgfGame) placeHandicap(b *baduk.Board, stones []baduk.Stone) (placed int) {
	after := slices.Clone(stones)
	for _, move := range g.moves {
		x, y, err := sgfPoint(b, move.value)
		if err != nil || move.name != "B" || after[b.Grid().At(x, y)] != baduk.Empty {
			break
		}
		after[b.Grid().At(x, y)] = baduk.Black
		placed++
	}
	if placed < 2 || slices.Contains(stones, baduk.White) {
		return 0
	}
	copy(stones, after)
	return placed
}

// fill sets a point, or the rectangle between two as in "aa:cc".
func fill(b *baduk.Board, stones []baduk.Stone, set property) error {
	from, to, rectangle := strings.Cut(set.value, ":")
	if !rectangle {
		to = from
	}
	left, top, err := sgfPoint(b, from)
	if err != nil {
		return err
	}
	right, bottom, err := sgfPoint(b, to)
	if err != nil {
		return err
	}
	for y := min(top, bottom); y <= max(top, bottom); y++ {
		for x := min(left, right); x <= max(left, right); x++ {
			stones[b.Grid().At(x, y)] = sgfStones[set.name]
		}
	}
	return nil
}

// firstToMove believes the first move before PL.
func (g *sgfGame) firstToMove(placed, handicap int) baduk.Stone {
	named := map[string]baduk.Stone{"B": baduk.Black, "W": baduk.White, "1": baduk.Black, "2": baduk.White}[strings.ToUpper(g.facts["PL"])]
	switch {
	case placed > 0:
		return baduk.White
	case len(g.moves) > 0 && g.moves[0].name != sgfAction:
		return sgfStones[g.moves[0].name]
	case named != baduk.Empty:
		return named
	case handicap >= 2:
		return baduk.White
	}
	return baduk.Black
}
