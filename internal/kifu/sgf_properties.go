package kifu

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
)

// Our private properties, for what SGF cannot say.
const (
	sgfSurface = "TTSURFACE"
	sgfScoring = "TTSCORING"
	// sgfStart and sgfAction hold option "start" and an action, as a record does.
	sgfStart  = "TTSTART"
	sgfAction = "TTACTION"
	// sgfEnding is the reason for an ending that has no winner.
	sgfEnding = "TTENDING"
)

// maxSetups is enough to set and clear every point of any board, one by one.
const maxSetups = 2000

var (
	sgfKept = map[string]bool{
		"FF": true, "GM": true, "SZ": true, "KM": true, "HA": true, "PB": true, "PW": true, "DT": true, "RE": true,
		"AB": true, "AW": true, "AE": true, "PL": true, "B": true, "W": true,
		"KO": true, "RD": true, // the komi and the date, in the dialect of the Nihon Ki-in
		sgfSurface: true, sgfScoring: true, sgfStart: true, sgfAction: true, sgfEnding: true,
	}
	// sgfStones holds what each property puts on a point.
	sgfStones = map[string]baduk.Stone{"B": baduk.Black, "W": baduk.White, "AB": baduk.Black, "AW": baduk.White, "AE": baduk.Empty}
)

// sgfGame is the main line of a game of SGF, before the rules have seen it.
type sgfGame struct {
	*draft
	// facts holds the properties that a game has one of.
	facts        map[string]string
	setup, moves []property
	// edit is the first change of the board by hand after play began, if it has a name.
	edit property
	size int
}

// affords counts a value towards the most that a game may hold.
func (g *sgfGame) affords(p property) bool {
	const upkeep = 32
	if g.size += upkeep + len(p.value); g.size > game.MaxRecordBytes && g.err == nil {
		g.fail(game.Refuse("too_large", "a game's moves and set-up may take at most %d MiB", game.MaxRecordBytes>>20))
	}
	return g.size <= game.MaxRecordBytes
}

func isRoot(node []property) bool {
	return slices.ContainsFunc(node, func(p property) bool { return p.name == "FF" || p.name == "GM" })
}

// keep takes a node's move last, since its properties have no order.
func (p *sgfParser) keep(node []property) {
	g := p.game
	var moves []property
	for _, found := range node {
		switch found.name {
		case "B", "W", sgfAction:
			moves = append(moves, found)
		case "AB", "AW", "AE":
			g.keepSetup(found)
		case "PB", "PW":
			p.nameOn(found.line, sgfStones[found.name[1:]].Seat(), found.value)
		case "DT":
			g.setDate(found.value)
		case "RD":
			if g.date == "" {
				g.setDate(found.value)
			}
		default:
			if _, known := g.facts[found.name]; !known {
				g.facts[found.name] = found.value
			}
		}
	}
	if len(moves) > 0 && g.edit.name != "" {
		g.fail(game.Refuse("edited_board", "line %d changes the board with %v in the middle of the game, which a record cannot hold", g.edit.line, g.edit))
	}
	g.moves = append(g.moves, moves...)
}

func (g *sgfGame) keepSetup(p property) {
	switch {
	case p.value == "" || g.edit.name != "":
	case len(g.moves) > 0:
		g.edit = p
	case len(g.setup) == maxSetups:
		g.fail(game.Refuse("bad_file", "line %d brings the set-up to more than %d values", p.line, maxSetups))
	default:
		g.setup = append(g.setup, p)
	}
}

// newBoard reads SZ, which FF[4] also allows as columns:rows.
func (g *sgfGame) newBoard(surface string) (*baduk.Board, error) {
	written := g.facts["SZ"]
	if written == "" {
		written = "19"
	}
	columns, rows, both := strings.Cut(strings.ReplaceAll(written, " ", ""), ":")
	size, err := strconv.Atoi(columns)
	if err != nil || both && rows != columns {
		return nil, game.Refuse("bad_option", "%v is not the size of a square board", property{name: "SZ", value: written})
	}
	return baduk.NewBoard(surface, size)
}

// result reads RE. A win by counting is a claim, and has a winner too.
func (g *sgfGame) result() closing {
	written := g.facts["RE"]
	side, manner, won := strings.Cut(strings.ToUpper(strings.ReplaceAll(written, " ", "")), "+")
	c := closing{winner: sgfStones[clip(side, 1)].Seat()}
	switch ending := g.facts[sgfEnding]; {
	case won && c.winner != game.NoSeat:
		c.reason = map[string]string{"R": game.Resignation, "T": game.Time, "F": game.Abandonment}[clip(manner, 1)]
	case ending == game.Time || ending == game.Abandonment:
		return closing{reason: ending, winner: game.NoSeat}
	case side == "0" || side == "DRAW" || side == "JIGO":
		return closing{reason: game.Agreement, winner: game.NoSeat}
	case side == "" || side == "?" || side == "VOID":
		return closing{}
	default:
		c.winner = game.NoSeat
	}
	if c.reason == "" {
		c.claim = clip(written, maxMoveRunes)
	}
	return c
}
