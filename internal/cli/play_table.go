package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/games/minpentai"
	"github.com/tabletope/tabletope/games/tessera"
	"github.com/tabletope/tabletope/internal/diagram"
	"github.com/tabletope/tabletope/internal/notation"
	"github.com/tabletope/tabletope/internal/render"
)

// table is a game being played in the terminal.
type table struct {
	game *game.Playthrough
	seed uint64
	// computers play every seat but person. They are nil when people play them all.
	computers []game.Player
	level     int
	person    game.Seat
	// origin is the file that the game came from, and file the one that it is kept in.
	origin, file string

	out    io.Writer
	colour bool
}

// run plays until the person quits, the input ends or ctx does.
func (t *table) run(ctx context.Context, in io.Reader) error {
	keyboard := interruptible(ctx, in)
	defer func() { _ = keyboard.Close() }() // only read
	t.greet()
	err := t.converse(ctx, bufio.NewReader(keyboard), !isTerminal(in))
	switch {
	case errors.Is(err, io.EOF), errors.Is(err, context.Canceled):
		t.say("")
	case !errors.Is(err, errQuit):
		return err
	}
	if t.file == "" {
		return nil
	}
	if err := t.saveAs(t.file); err != nil {
		return err
	}
	t.say("The game is saved in %s.", t.file)
	return nil
}

// converse returns only with the reason to stop. With echo, it shows input that no terminal did.
func (t *table) converse(ctx context.Context, lines *bufio.Reader, echo bool) error {
	for changed := true; ; {
		if changed {
			if err := t.advance(ctx); err != nil {
				return err
			}
		}
		t.write(t.prompt())
		line, err := readLine(lines)
		if err != nil {
			return err
		}
		if echo {
			t.say("%s", line)
		}
		changed, err = t.obey(ctx, line)
		if errors.Is(err, errQuit) || errors.Is(err, context.Canceled) {
			return err
		}
		if err != nil {
			t.say("%s", err)
		}
	}
}

// readLine returns a line without its surrounding space, cut short if it overflows the buffer.
func readLine(lines *bufio.Reader) (string, error) {
	start, more, err := lines.ReadLine()
	line := strings.TrimSpace(strings.TrimPrefix(string(start), "\ufeff"))
	for more && err == nil {
		_, more, err = lines.ReadLine()
	}
	return line, err
}

// advance shows the game after a change, and lets the computer take its turns.
func (t *table) advance(ctx context.Context) error {
	for {
		if t.file != "" {
			if err := t.saveAs(t.file); err != nil {
				t.say("%s", err)
			}
		}
		turn := t.game.Turn()
		waits := turn.Result != nil || t.isPerson(turn.Seats[0]) && !isOut(t.game.BriefView(turn.Seats[0]))
		if waits || !t.isSecret() {
			if err := t.show(); err != nil || waits {
				return err
			}
		}
		if err := t.playFor(ctx, turn.Seats[0]); err != nil {
			return err
		}
	}
}

// playFor takes the action of a computer, or of a person who is out.
func (t *table) playFor(ctx context.Context, seat game.Seat) error {
	if t.isPerson(seat) {
		return t.game.Apply(t.game.Definition().Idle)
	}
	if !t.isSecret() {
		t.write(capitalise(t.game.Seats()[seat]) + " ")
	}
	action, err := t.computers[seat].Act(ctx, t.game.BriefView(seat), game.Limits{})
	if err != nil {
		return err
	}
	if !t.isSecret() {
		t.say("%s.", t.deed(action))
	}
	return t.game.Apply(action)
}

func (t *table) deed(action string) string {
	if t.game.Definition().Name == baduk.Name {
		return goDeed(action)
	}
	return "plays " + t.written(action)
}

// written returns a legal action as players write it.
func (t *table) written(action string) string { return notation.Line(t.game, []string{action})[0] }

func (t *table) isPerson(seat game.Seat) bool { return t.computers == nil || seat == t.person }

func (t *table) isSecret() bool { return t.game.Definition().Policy.Secret }

func (t *table) greet() {
	t.say("%s", joinParts(", ", capitalise(title(t.game)), credits(t.game)))
	if t.computers != nil {
		t.say("You are %s, against the computer at level %d.", t.seatName(t.person), t.level)
	}
	t.say("Type %s, hint, resign, save, help, quit.", t.guide().example)
}

// show draws what the seat to move sees, or once the game is over, everything.
func (t *table) show() error {
	turn, seat := t.game.Turn(), game.NoSeat
	if turn.Result == nil {
		seat = turn.Seats[0]
	}
	view := t.game.View(seat)
	if run, ok := view.(tessera.View); ok {
		t.showRun(run)
		return nil
	}
	d, err := diagram.Of(view)
	if turn.Result != nil {
		d, err = diagram.Whole(t.game)
	}
	if err != nil {
		return err
	}
	t.write("\n" + render.Text(d, t.colour) + "\n")
	if v, ok := view.(minpentai.View); ok {
		for _, line := range briefing(v, t.game.Seats()) {
			t.say("%s", line)
		}
	}
	if v, ok := view.(baduk.View); ok {
		if err := t.tellCount(v, d.Goban); err != nil {
			return err
		}
	}
	if d.Tableau != nil && len(d.Tableau.Checks) > 0 && turn.Result == nil {
		t.say("Check.")
	}
	if turn.Result != nil {
		orders := "save or quit"
		if t.game.Definition().Policy.Undo {
			orders = "undo, " + orders
		}
		t.say("%s. You may %s.", capitalise(standing(t.game)), orders)
	}
	return nil
}

func (t *table) prompt() string {
	if turn := t.game.Turn(); turn.Result == nil {
		return capitalise(t.seatName(turn.Seats[0])) + "> "
	}
	return "> "
}

func (t *table) seatName(seat game.Seat) string {
	if name := t.game.Definition().Name; name != gomoku.Name && name != baduk.Name {
		return t.game.Seats()[seat] // only stones need a key
	}
	return fmt.Sprintf("%s (%s)", t.game.Seats()[seat], render.Mark(seat))
}

// say writes a line, which may quote anybody's text.
func (t *table) say(format string, args ...any) {
	t.write(render.Printable(fmt.Sprintf(format, args...)) + "\n")
}

// write ignores a failed screen: the game goes on, and is still saved.
func (t *table) write(text string) { _, _ = io.WriteString(t.out, text) }
