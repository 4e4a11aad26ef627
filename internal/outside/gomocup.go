package outside

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"regexp"
	"strings"
	"time"

	"github.com/tabletope/tabletope/surface"
)

const (
	// untimed stands for no limit on a turn, since there 0 asks for an instant move.
	untimed = time.Hour
	// knockAgain is how long an engine has to show that it is listening, before it is asked once more.
	knockAgain = 10 * time.Millisecond
)

var aboutField = regexp.MustCompile(`(?i)\b(name|version)\s*=\s*"([^"]*)"`)

// gomocupClient speaks the Gomocup protocol, whose moves are "x,y".
type gomocupClient struct {
	conversation
	told  int    // how many moves the engine has on its board
	about string // its answer to ABOUT, if that gives a name
}

// reply returns the next line that is no remark, nor a late answer to [gomocupClient.knock].
func (c *gomocupClient) reply(ctx context.Context, commands ...string) (reply string, err error) {
	err = c.ask(ctx, func(line string) bool {
		reply = line
		word, _, _ := strings.Cut(strings.ToUpper(line), " ")
		return word != "" && word != "MESSAGE" && word != "DEBUG" && word != "INFO" && line != c.about
	}, commands...)
	return reply, err
}

func (c *gomocupClient) begin(ctx context.Context, p Program, at Position) (who Identity, err error) {
	if at.Surface != surface.Plane {
		return who, errSurface(at.Surface)
	}
	start := fmt.Sprint("START ", at.Size)
	reply, err := c.reply(ctx, start)
	if err != nil {
		return who, err
	}
	if !strings.EqualFold(reply, "OK") {
		return who, badAnswer("it answered %q with %.200q", start, reply)
	}
	commands := []string{"INFO rule 0"}
	if p.Threads > 0 {
		commands = append(commands, fmt.Sprint("INFO thread_num ", p.Threads))
	}
	for _, option := range p.Options {
		commands = append(commands, "INFO "+option.Name+" "+option.Value)
	}
	if reply, err = c.reply(ctx, append(commands, "ABOUT")...); err != nil {
		return who, err
	}
	if strings.HasPrefix(strings.ToUpper(reply), "ERROR") {
		return who, badAnswer("it answered its settings with %.200q", reply)
	}
	fields := map[string]string{}
	for _, m := range aboutField.FindAllStringSubmatch(reply, -1) {
		fields[strings.ToLower(m[1])] = m[2]
	}
	if fields["name"] != "" {
		c.about = reply
	}
	return Identity{fields["name"], fields["version"]}, nil
}

// knock waits until the engine listens. Rapfi prints its move a moment before it
// stops discarding its input, and so would lose a quick reply, and the game.
func (c *gomocupClient) knock(ctx context.Context) error {
	for c.about != "" {
		brief, cancel := context.WithTimeout(ctx, knockAgain)
		err := c.ask(brief, func(line string) bool { return line == c.about }, "ABOUT")
		if cancel(); ctx.Err() != nil || !errors.Is(err, context.DeadlineExceeded) {
			return err
		}
	}
	return nil
}

func (c *gomocupClient) move(ctx context.Context, at Position, limits Limits) (string, error) {
	var commands []string
	if c.told == 0 {
		commands = []string{
			fmt.Sprint("INFO timeout_turn ", cmp.Or(limits.Time, untimed).Milliseconds()),
			fmt.Sprint("INFO timeout_match ", limits.Clock.Main.Milliseconds()),
		}
		if limits.Nodes > 0 {
			commands = append(commands, fmt.Sprint("INFO max_node ", limits.Nodes))
		}
	} else if err := c.knock(ctx); err != nil {
		return "", err
	}
	left := int64(math.MaxInt32) // the protocol's word for no limit
	if limits.Clock.Main > 0 {
		left = limits.Left.Milliseconds()
	}
	commands = append(commands, fmt.Sprint("INFO time_left ", left))
	switch len(at.Moves) {
	case 0:
		commands = append(commands, "BEGIN")
	case c.told + 1:
		commands = append(commands, "TURN "+at.Moves[c.told])
	default:
		commands = append(commands, "BOARD")
		for i, move := range at.Moves {
			commands = append(commands, fmt.Sprintf("%s,%d", move, 1+(len(at.Moves)-i)%2)) // 1 marks the engine's own
		}
		commands = append(commands, "DONE")
	}
	c.told = len(at.Moves) + 1
	return c.reply(ctx, commands...)
}

func (*gomocupClient) farewell() string { return "END" }
