package kifu

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"time"

	"golang.org/x/text/width"

	"github.com/tabletope/tabletope/game"
)

// Longer texts are cut to these lengths, which no move comes near.
const (
	maxMoveRunes = 40
	maxNameRunes = 200
)

// draft is what a file says of one game, before the rules have seen it.
type draft struct {
	format Format
	// surface and start are empty for the usual ones.
	surface, start string
	names          [2]string
	nameNote       string
	date           string
	moves          []string
	closing        closing
	err            error
}

// closing is how a file says that a game ended.
type closing struct {
	// reason is one that a record's ending can have, or empty.
	reason string
	winner game.Seat
	// claim names an ending that counts only if the rules see it too.
	claim string
	// foul says that the last move may be an illegal one, which lost the game.
	foul bool
}

// The winners that a closing names before the moves have been played.
const (
	seatToMove game.Seat = game.NoSeat - 1 - iota
	seatWaiting
)

// fail keeps the first fault, from which later ones often follow.
func (d *draft) fail(err error) { d.err = cmp.Or(d.err, err) }

func (d *draft) add(move string) {
	if len(d.moves) == game.MaxActions {
		d.fail(&game.Refusal{Code: "too_many_actions", Message: fmt.Sprintf("a game may have at most %d moves", game.MaxActions), Index: new(game.MaxActions)})
		return
	}
	d.moves = append(d.moves, clip(move, maxMoveRunes))
}

// clip also copies the text, which would otherwise keep its whole line in memory.
func clip(text string, runes int) string { return fmt.Sprintf("%.*s", runes, text) }

var datePattern = regexp.MustCompile(`^(\d{4})[-./年](\d\d?)[-./月](\d\d?)`)

// setDate ignores a date that is partial or impossible.
func (d *draft) setDate(text string) {
	if m := datePattern.FindStringSubmatch(width.Fold.String(text)); m != nil {
		if day, err := time.Parse("2006 1 2", m[1]+" "+m[2]+" "+m[3]); err == nil {
			d.date = day.Format(time.DateOnly)
		}
	}
}

func (d *draft) meta() *game.Meta {
	switch {
	case d.names != [2]string{}:
		return &game.Meta{Names: []string{d.names[0], d.names[1]}, Date: d.date}
	case d.date != "":
		return &game.Meta{Date: d.date}
	}
	return nil
}

// play puts every move before the rules.
func (d *draft) play() (Game, error) {
	if d.err != nil {
		return Game{}, d.err
	}
	r, record, err := newReferee(d)
	if err != nil {
		return Game{}, err
	}
	record.Meta, record.Actions = d.meta(), make([]string, 0, len(d.moves))
	g := Game{Record: record, Format: d.format}
	if d.nameNote != "" {
		g.note("%s", d.nameNote)
	}
	for i, written := range d.moves {
		action, err := r.play(written)
		switch {
		case err == nil:
			g.Record.Actions = append(g.Record.Actions, action)
			continue
		case r.Result() != nil && r.HasMove():
			g.CutShort = true
			g.note("the rules end the game (%s) before move %s %s, so the moves from there on are left out", r.Result().Reason, r.number(), written)
		case d.closing.foul && i == len(d.moves)-1:
			g.note("the game was lost by the illegal move %s %s, which is left out: %v", r.number(), written, err)
		default:
			refusal := *game.AsRefusal(err)
			refusal.Index = &i
			return Game{}, &MoveError{Number: r.number(), Written: written, Refusal: &refusal}
		}
		return g, nil
	}
	if r.Result() == nil {
		g.end(d.closing, r.ToMove())
	}
	return g, nil
}

// end closes a game that the rules leave unfinished.
func (g *Game) end(c closing, toMove game.Seat) {
	switch c.winner {
	case seatToMove:
		c.winner = toMove
	case seatWaiting:
		c.winner = 1 - toMove
	}
	if c.claim != "" {
		g.note("the file ends the game with %s, which the rules do not confirm, so it is left unfinished", strconv.Quote(c.claim))
	} else if c.reason != "" {
		g.Record.Ending = &game.Result{Reason: c.reason, Winner: c.winner}
	}
}

func (g *Game) note(format string, args ...any) {
	g.Notes = append(g.Notes, fmt.Sprintf(format, args...))
}
