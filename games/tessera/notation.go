package tessera

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// Input is the steering of one tick. Its value is its letter in a record.
type Input byte

// The inputs.
const (
	Left    Input = 'L'
	Forward Input = 'F'
	Right   Input = 'R'
)

const longestRun = 999_999

// parseAction returns the input of an action, and the number of ticks that it lasts.
func parseAction(action string) (input Input, ticks int, err error) {
	switch action {
	case "L", "F", "R":
		return Input(action[0]), 1, nil
	}
	if digits, ok := strings.CutPrefix(action, "F"); ok && digits[0] > '0' {
		if n, err := strconv.Atoi(digits); err == nil && n <= longestRun {
			return Forward, n, nil
		}
	}
	return 0, 0, game.Refuse("bad_action", "%.40q is not an action: write L, R, F, or F and from 1 to %d ticks", action, longestRun)
}

// Inputs reads actions as one input a tick. It checks only their form, and that they last at most [MaxTicks].
func Inputs(actions []string) ([]Input, error) {
	var inputs []Input
	for _, action := range actions {
		input, ticks, err := parseAction(action)
		if err != nil {
			return nil, err
		}
		if len(inputs)+ticks > MaxTicks {
			return nil, game.Refuse("past_end", "a run lasts at most %d ticks", MaxTicks)
		}
		for range ticks {
			inputs = append(inputs, input)
		}
	}
	return inputs, nil
}

// Actions writes one input a tick as a record's actions, merging straight runs.
func Actions(inputs []Input) []string {
	actions := []string{}
	for len(inputs) > 0 {
		action, ticks := string(inputs[0]), 1
		for inputs[0] == Forward && ticks < min(len(inputs), longestRun) && inputs[ticks] == Forward {
			ticks++
		}
		if ticks > 1 {
			action += strconv.Itoa(ticks)
		}
		actions, inputs = append(actions, action), inputs[ticks:]
	}
	return actions
}

// String returns the position's canonical line. In mode [Front], its shape is that of column 0.
func (p *Position) String() string {
	var food, body, pellets []string
	for _, c := range p.AppendBody(nil) {
		body = append(body, strconv.Itoa(int(c)))
	}
	for _, pellet := range p.pellets() {
		pellets = append(pellets, fmt.Sprintf("%d@%d", pellet.Cell, pellet.Life))
	}
	if p.food != surface.NoCell {
		food = append(food, strconv.Itoa(int(p.food)))
	}
	list := func(items []string) string { return cmp.Or(strings.Join(items, ","), "-") }
	f := p.figures
	return fmt.Sprintf("tick=%d shape=%v end=%s score=%d longest=%d cuts=%d dropped=%d grow=%d draws=%d moves=%v,%v,%v food=%s body=%s pellets=%s",
		f.Steps, splitAt(f.Steps), cmp.Or(p.end, "-"), f.Score, f.Longest, f.Cuts, p.dropped, p.grow, p.draws,
		p.moves[0], p.moves[1], p.moves[2], list(food), list(body), list(pellets))
}
