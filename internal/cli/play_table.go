package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/diagram"
	"github.com/tabletope/tabletope/internal/render"
)

// table is a game being played in the terminal.
type table struct {
	game *game.Playthrough
	seed uint64
	// computer plays every seat but person. It is nil when people play them all.
	computer game.Player
	level    int
	person   game.Seat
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
		if err := t.show(); err != nil {
			return err
		}
		turn := t.game.Turn()
		if turn.Result != nil || t.isPerson(turn.Seats[0]) {
			return nil
		}
		seat := turn.Seats[0]
		t.write(capitalise(t.game.Seats()[seat]) + " plays ")
		action, err := t.computer.Act(ctx, t.game.View(seat), game.Limits{})
		if err != nil {
			return err
		}
		t.say("%s.", action)
		if err := t.game.Apply(action); err != nil {
			return err
		}
	}
}

func (t *table) isPerson(seat game.Seat) bool { return t.computer == nil || seat == t.person }

func (t *table) greet() {
	t.say("%s", joinParts(", ", capitalise(title(t.game)), credits(t.game)))
	if t.computer != nil {
		t.say("You are %s, against the computer at level %d.", t.seatName(t.person), t.level)
	}
	t.say("Type a point such as c3, or: undo, hint, resign, save, help, quit.")
}

func (t *table) show() error {
	d, err := diagram.Of(t.game.View(game.NoSeat))
	if err != nil {
		return err
	}
	t.write("\n" + render.Text(d, t.colour) + "\n")
	if t.game.Turn().Result != nil {
		t.say("%s. You may undo, save or quit.", capitalise(standing(t.game)))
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
	return fmt.Sprintf("%s (%s)", t.game.Seats()[seat], render.Mark(seat))
}

// say writes a line, which may quote anybody's text.
func (t *table) say(format string, args ...any) {
	t.write(render.Printable(fmt.Sprintf(format, args...)) + "\n")
}

// write ignores a failed screen: the game goes on, and is still saved.
func (t *table) write(text string) { _, _ = io.WriteString(t.out, text) }
