package cli

import (
	"fmt"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/tessera"
	"github.com/tabletope/tabletope/internal/render"
)

const tesseraHelp = `In Tessera the snake waits for you: L or R turns it, F takes it a cell on, and F5 five.
@ is its head, * the food and + a pellet. Opposite sides are glued. A slash joins two
cells across a corner, and the snake is cut if it lies across one when that closes.`

// runStanding says how a run of Tessera stands: "bitten at tick 90, with 10 points, 7 cells at its longest and 1 cut".
func runStanding(v tessera.View, result *game.Result) string {
	state := "alive"
	switch {
	case v.End == tessera.Bitten:
		state = "bitten"
	case result != nil:
		state = fmt.Sprintf("stopped (%s)", result.Reason)
	}
	return fmt.Sprintf("%s at tick %d, with %s, %d cells at its longest and %s",
		state, v.Steps, plural(v.Score, "point", "points"), v.Longest, plural(v.Cuts, "cut", "cuts"))
}

func (t *table) showRun(v tessera.View) {
	t.write("\n" + render.SnakeText(v))
	if result := t.game.Turn().Result; result != nil {
		t.say("%s. You may save or quit.", capitalise(runStanding(v, result)))
		return
	}
	warning := ""
	if v.Clock.Danger {
		warning = ", which cuts any diagonal joint"
	}
	t.say("Tick %d, score %d, heading %v. In %s: %v%s.", v.Steps, v.Score, v.Heading, plural(v.Clock.ChangeIn, "tick", "ticks"), v.Clock.Next, warning)
}
