package outside

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tabletope/tabletope/internal/child"
	"github.com/tabletope/tabletope/surface"
)

const (
	// maxAnswer is the most bytes in an answer of several lines.
	maxAnswer = 64 << 10
	pass      = "pass"
	cleanUp   = "kgs-genmove_cleanup"
)

var colours = [2]string{"black", "white"}

// GTPClient speaks the Go Text Protocol. Every wait ends with its context.
type GTPClient struct {
	conversation
	commands []string // those that the engine knows
	first    int      // the colour of the first move
	told     int      // how many moves the engine has on its board
	timed    bool     // whether it has been told its limits
}

// NewGTPClient speaks with a process.
func NewGTPClient(process *child.Process) *GTPClient {
	return &GTPClient{conversation: conversation{process}}
}

// Ask sends a command and returns its answer. The engine's refusal is an error.
func (c *GTPClient) Ask(ctx context.Context, format string, args ...any) (string, error) {
	command := fmt.Sprintf(format, args...)
	var answer []byte
	err := c.ask(ctx, func(line string) bool {
		if answer == nil && !strings.HasPrefix(line, "=") && !strings.HasPrefix(line, "?") {
			return false // a banner, or a spare blank line
		}
		answer = append(append(answer, line...), '\n')
		return line == "" || len(answer) > maxAnswer
	}, command)
	switch {
	case err != nil:
		return "", err
	case len(answer) > maxAnswer:
		return "", badAnswer("its answer to %.40q is over %d KiB", command, maxAnswer>>10)
	case answer[0] == '?':
		return "", badAnswer("it answered %.40q with %.200q", command, strings.TrimSpace(string(answer)))
	}
	return strings.TrimSpace(string(answer[1:])), nil
}

func (c *GTPClient) tell(ctx context.Context, commands ...string) error {
	for _, command := range commands {
		if _, err := c.Ask(ctx, "%s", command); err != nil {
			return err
		}
	}
	return nil
}

// NewGame empties a board of the given size.
func (c *GTPClient) NewGame(ctx context.Context, size int, komi float64) error {
	return c.tell(ctx, fmt.Sprint("boardsize ", size), "clear_board", fmt.Sprintf("komi %g", komi))
}

// Play tells the engine of a move by "black" or "white".
func (c *GTPClient) Play(ctx context.Context, colour, move string) error {
	return c.tell(ctx, "play "+colour+" "+move)
}

func (c *GTPClient) knows(command string) bool { return slices.Contains(c.commands, command) }

func (c *GTPClient) begin(ctx context.Context, p Program, at Position) (who Identity, err error) {
	var listed string
	if who.Name, err = c.Ask(ctx, "name"); err != nil {
		return who, err
	}
	if who.Version, err = c.Ask(ctx, "version"); err != nil {
		return who, err
	}
	if listed, err = c.Ask(ctx, "list_commands"); err != nil {
		return who, err
	}
	c.commands = strings.Fields(listed)
	var settings []string
	if at.Surface != surface.Plane {
		if !c.knows("tabletope-surface") {
			return who, errSurface(at.Surface)
		}
		settings = append(settings, "tabletope-surface "+at.Surface)
	}
	for _, option := range p.Options {
		settings = append(settings, option.Name+" "+option.Value)
	}
	if err := c.tell(ctx, settings...); err != nil {
		return who, err
	}
	if err := c.NewGame(ctx, at.Size, at.Komi); err != nil {
		return who, err
	}
	return who, c.setUp(ctx, at.Start)
}

// setUp places the stones of a start: Black's, White's and the side to move, as in "D4 F6;E5;w".
func (c *GTPClient) setUp(ctx context.Context, start string) error {
	if start == "" {
		return nil
	}
	parts := strings.Split(start, ";")
	for i, colour := range colours {
		for point := range strings.FieldsSeq(parts[i]) {
			if err := c.Play(ctx, colour, point); err != nil {
				return err
			}
		}
	}
	if parts[2] == "w" {
		c.first = 1
	}
	return nil
}

// CheckGTP refuses the terms that GTP has no words for.
func CheckGTP(limits Limits, threads int) error {
	switch {
	case limits.Nodes > 0 || threads > 0:
		return errors.New("GTP cannot set nodes or threads: use the engine's own flags")
	case limits.Time%time.Second != 0 || limits.Clock.Main%time.Second != 0:
		return errors.New("GTP counts time in whole seconds")
	case limits.Time > 0 && limits.Clock.Main > 0:
		return errors.New("GTP takes a time or a clock, not both")
	}
	return nil
}

func (c *GTPClient) timeCommands(colour string, limits Limits) (commands []string) {
	settings, left := fmt.Sprintf("0 %d 1", limits.Time/time.Second), fmt.Sprintf("%d 1", limits.Time/time.Second)
	if limits.Clock.Main > 0 { // the increment shows only in what is left
		settings, left = fmt.Sprintf("%d 0 0", limits.Clock.Main/time.Second), fmt.Sprintf("%d 0", limits.Left/time.Second)
	} else if limits.Time == 0 {
		return nil
	}
	if !c.timed {
		c.timed, commands = true, []string{"time_settings " + settings}
	}
	if c.knows("time_left") {
		commands = append(commands, "time_left "+colour+" "+left)
	}
	return commands
}

func (c *GTPClient) move(ctx context.Context, at Position, limits Limits) (string, error) {
	for ; c.told < len(at.Moves); c.told++ {
		if err := c.Play(ctx, colours[(c.first+c.told)%2], at.Moves[c.told]); err != nil {
			return "", err
		}
	}
	colour := colours[(c.first+c.told)%2]
	c.told++
	if err := c.tell(ctx, c.timeCommands(colour, limits)...); err != nil {
		return "", err
	}
	move, err := c.generate(ctx, "genmove", colour)
	if move != pass || !c.knows(cleanUp) || !c.knows("undo") {
		return move, err
	}
	// Every stone on the board will count, and the engine may have left dead ones there.
	if err := c.tell(ctx, "undo"); err != nil {
		return "", err
	}
	return c.generate(ctx, cleanUp, colour)
}

func (c *GTPClient) generate(ctx context.Context, command, colour string) (string, error) {
	move, err := c.Ask(ctx, "%s %s", command, colour)
	if word := strings.ToLower(move); word == pass || word == Resign {
		return word, err
	}
	return strings.ToUpper(move), err
}

func (*GTPClient) farewell() string { return "quit" }
