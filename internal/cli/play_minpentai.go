package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tabletope/tabletope/games/minpentai"
)

const minpentaiHelp = `In Minpentai, type a whole turn on one line, with each square as column,row:
  T4,3 G4,0:E  a tower, and a glider heading east
  S2,2 S2,7    two squares
  pass         place nothing

[C] is a tower of Cyan's, #c# a square, /c/ a cracked one and cE a glider heading
east. (A) is where you last saw a tower of Amber's, and @@@ is a rock. Dots are the
empty squares in sight, on which you may place.`

var ruleWords = map[string]string{
	"diag":   "gliders may also fly diagonally",
	"cost3":  "a glider costs 3",
	"sight2": "a tower lights only 2 squares around it",
	"every8": "a turn comes every 8 steps",
	"wrap":   "the top and bottom edges are glued",
	"swerve": "a rock turns a glider a quarter turn clockwise",
}

// eventWords leaves out bounces, which are many and change little.
var eventWords = map[string]string{
	"cancel":  "placements cancel",
	"clash":   "gliders clash",
	"crack":   "a square cracks",
	"break":   "a square breaks",
	"destroy": "a tower falls",
}

// briefing tells what a seat saw happen in the latest run, and what it has to spend.
func briefing(v minpentai.View, seats []string) (lines []string) {
	for _, frame := range v.Run {
		for _, event := range frame.Events {
			if words, told := eventWords[event.Kind]; told {
				lines = append(lines, fmt.Sprintf("Step %d: %s on %d,%d.", frame.Step, words, event.X, event.Y))
			}
		}
	}
	for _, seat := range v.Out {
		lines = append(lines, capitalise(seats[seat])+" is out.")
	}
	if v.Result != nil {
		return lines
	}
	var marks []string
	for _, mark := range v.Marks {
		marks = append(marks, fmt.Sprintf("%d,%d at step %d", mark.X, mark.Y, mark.Step))
	}
	if len(marks) > 0 {
		lines = append(lines, "Last seen: "+strings.Join(marks, "; ")+".")
	}
	return append(lines,
		fmt.Sprintf("Step %d of %d. The rule is %s: %s.", v.Step, v.LastStep, v.Rule, ruleWords[v.Rule]),
		fmt.Sprintf("You have %d points: tower %d (at most %d), glider %d, square %d.",
			v.Points, v.Costs.Tower, v.TowersPerTurn, v.Costs.Glider, v.Costs.Square))
}

// isOut reports whether a view is that of a seat with nothing left to do but pass.
func isOut(view any) bool {
	v, ok := view.(minpentai.View)
	return ok && slices.Contains(v.Out, v.Seat)
}
