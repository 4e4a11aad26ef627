package outside

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tabletope/tabletope/internal/child"
	"github.com/tabletope/tabletope/surface"
)

// maxOptions is the most options that are remembered of those an engine announces.
const maxOptions = 1000

// UCIClient speaks UCI, or its near copy USI. Every wait ends with its context.
type UCIClient struct {
	conversation
	protocol string
	// offered holds the engine's options by their names in lower case.
	offered map[string]offer
}

// offer is an option as an engine announces it.
type offer struct{ name, kind, details string }

var (
	optionLine = regexp.MustCompile(`^option\s+name\s+(.+?)\s+type\s+(\S+)(.*)`)
	spinRange  = regexp.MustCompile(`\smin\s+(-?\d+)\s+max\s+(-?\d+)`)
	// nameLine takes the version to begin at the first word with a digit.
	nameLine = regexp.MustCompile(`^id\s+name\s+(.+?)(?:\s+(\S*\d.*))?$`)
)

// NewUCIClient speaks [UCI] or [USI] with a process.
func NewUCIClient(process *child.Process, protocol string) *UCIClient {
	return &UCIClient{conversation: conversation{process}, protocol: protocol}
}

// Ask sends commands, and returns the first line that begins with last. If each is set, it is given those before.
func (c *UCIClient) Ask(ctx context.Context, last string, each func(line string), commands ...string) (answer string, err error) {
	err = c.ask(ctx, func(line string) bool {
		if answer = line; strings.HasPrefix(line, last) {
			return true
		}
		if each != nil {
			each(line)
		}
		return false
	}, commands...)
	return answer, err
}

// Greet opens the conversation.
func (c *UCIClient) Greet(ctx context.Context) (who Identity, err error) {
	c.offered = map[string]offer{}
	_, err = c.Ask(ctx, c.protocol+"ok", func(line string) {
		if m := nameLine.FindStringSubmatch(line); m != nil {
			who = Identity{m[1], m[2]}
		} else if m := optionLine.FindStringSubmatch(line); m != nil && len(c.offered) < maxOptions {
			c.offered[strings.ToLower(m[1])] = offer{m[1], m[2], m[3]}
		}
	}, c.protocol)
	return who, err
}

// Set changes options, and waits until the engine is ready. It checks them
// first, since an engine ignores what it cannot take, and plays on.
func (c *UCIClient) Set(ctx context.Context, options ...Option) error {
	var commands []string
	for _, option := range options {
		offered, known := c.offered[strings.ToLower(option.Name)]
		if !known && c.protocol == USI && (option.Name == "USI_Hash" || option.Name == "USI_Ponder") {
			offered, known = offer{name: option.Name}, true // every USI engine has these unannounced
		}
		if !known {
			return fmt.Errorf("it has no option %.40q; it has %s", option.Name, c.optionNames())
		}
		command, err := offered.command(option.Value)
		if err != nil {
			return err
		}
		commands = append(commands, command)
	}
	_, err := c.Ask(ctx, "readyok", nil, append(commands, "isready")...)
	return err
}

func (c *UCIClient) optionNames() string {
	var names []string
	for _, offered := range c.offered {
		names = append(names, offered.name)
	}
	if names == nil {
		return "none"
	}
	slices.Sort(names)
	return fmt.Sprintf("%.2000s", strings.Join(names, ", "))
}

func (o offer) command(value string) (string, error) {
	var choices []string
	switch o.kind {
	case "button":
		return "setoption name " + o.name, nil
	case "check":
		choices = []string{"true", "false"}
	case "combo":
		choices = strings.Split(o.details, " var ")[1:]
	case "spin":
		if m := spinRange.FindStringSubmatch(o.details); m != nil {
			least, _ := strconv.ParseInt(m[1], 10, 64) // too many digits give the nearest number
			most, _ := strconv.ParseInt(m[2], 10, 64)
			if n, err := strconv.ParseInt(value, 10, 64); err != nil || n < least || n > most {
				return "", fmt.Errorf("its option %s must be from %d to %d, not %.40q", o.name, least, most, value)
			}
		}
	}
	if len(choices) > 0 {
		i := slices.IndexFunc(choices, func(choice string) bool { return strings.EqualFold(choice, value) })
		if i < 0 {
			return "", fmt.Errorf("its option %s must be one of %.2000s, not %.40q", o.name, strings.Join(choices, ", "), value)
		}
		value = choices[i]
	}
	return "setoption name " + o.name + " value " + value, nil
}

func (c *UCIClient) offers(name string) bool {
	_, known := c.offered[strings.ToLower(name)]
	return known
}

func (c *UCIClient) begin(ctx context.Context, p Program, at Position) (Identity, error) {
	who, err := c.Greet(ctx)
	if err != nil {
		return who, err
	}
	var implied []Option // set first, so that the program's own outrank them
	if at.Surface != surface.Plane {
		if !c.offers("Surface") {
			return who, errSurface(at.Surface)
		}
		implied = append(implied, Option{"Surface", at.Surface})
	}
	if p.Threads > 1 || p.Threads == 1 && c.offers("Threads") {
		implied = append(implied, Option{"Threads", strconv.Itoa(p.Threads)})
	}
	// A rating alone would leave the engine at full strength.
	if slices.ContainsFunc(p.Options, func(o Option) bool { return strings.EqualFold(o.Name, "UCI_Elo") }) && c.offers("UCI_LimitStrength") {
		implied = append(implied, Option{"UCI_LimitStrength", "true"})
	}
	if err := c.Set(ctx, append(implied, p.Options...)...); err != nil {
		return who, err
	}
	_, err = c.Ask(ctx, "readyok", nil, c.protocol+"newgame", "isready")
	return who, err
}

// PositionCommand returns the command that sets up a position.
func (c *UCIClient) PositionCommand(at Position) string {
	command := "position startpos"
	if at.Start != "" {
		command = map[string]string{UCI: "position fen ", USI: "position sfen "}[c.protocol] + at.Start
	}
	if len(at.Moves) > 0 {
		command += " moves " + strings.Join(at.Moves, " ")
	}
	return command
}

// GoCommand returns the command that starts a search. It gives both sides the
// engine's own clock, since its opponent may have none.
func (c *UCIClient) GoCommand(limits Limits) string {
	command := "go"
	if limits.Clock.Main > 0 {
		command += fmt.Sprintf(" btime %d wtime %[1]d binc %d winc %[2]d", max(limits.Left.Milliseconds(), 1), limits.Clock.Increment.Milliseconds())
	}
	switch {
	case limits.Time == 0:
	case c.protocol == USI && limits.Clock.Main == 0 && !c.offers("UCI_Variant") && !c.offers("Surface"):
		// USI itself has no movetime. Fairy-Stockfish and our engine have, and would use only part of a byoyomi.
		command += fmt.Sprintf(" btime 0 wtime 0 byoyomi %d", limits.Time.Milliseconds())
	default:
		command += fmt.Sprintf(" movetime %d", limits.Time.Milliseconds())
	}
	if limits.Nodes > 0 {
		command += fmt.Sprintf(" nodes %d", limits.Nodes)
	}
	return command
}

func (c *UCIClient) move(ctx context.Context, at Position, limits Limits) (string, error) {
	answer, err := c.Ask(ctx, "bestmove", nil, c.PositionCommand(at), c.GoCommand(limits))
	if err != nil {
		return "", err
	}
	words := strings.Fields(answer)
	switch {
	case len(words) < 2:
		return "", badAnswer("it answered %.80q, which names no move", answer)
	case words[1] == "win":
		return "", badAnswer("it declared a win by impasse, and there is no such rule here: turn that off with its own option")
	}
	return words[1], nil
}

func (*UCIClient) farewell() string { return "quit" }
