package minpentai

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// The values of the options.
const (
	drawn      = "drawn"
	ruleDiag   = "diag"
	ruleCost3  = "cost3"
	ruleSight2 = "sight2"
	ruleEvery8 = "every8"
	ruleWrap   = "wrap"
	ruleSwerve = "swerve"

	buildFree = "free"
	buildOne  = "one"

	boardStandard = "standard"
	boardLarge    = "large"
	boardFour     = "four"

	drawFour = "four"
	drawSix  = "six"
)

var (
	// ruleNames is in the order of the draw.
	ruleNames  = [...]string{ruleDiag, ruleCost3, ruleSight2, ruleEvery8, ruleWrap, ruleSwerve}
	buildNames = [...]string{buildFree, buildOne}
	boardNames = [...]string{boardStandard, boardLarge, boardFour}
)

// turnPoints is also the most pieces of a turn, since the cheapest costs one.
const turnPoints = 8

// Rules are the settings of one match, and the numbers that follow from them.
type Rules struct {
	// Board is "standard", "large" or "four".
	Board string `json:"board"`
	// Rule is the match's one new rule, whether drawn or chosen: "diag",
	// "cost3", "sight2", "every8", "wrap" or "swerve".
	Rule string `json:"rule"`
	// Build is "free" (Classic) or "one" (Balanced).
	Build  string `json:"build"`
	Seats  int    `json:"seats"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	// Wrap glues the top edge to the bottom one.
	Wrap bool `json:"wrap"`
	// Radius is how far a tower sees, and how far from it a piece may be placed.
	Radius int `json:"radius"`
	// Points is what a seat may spend in a turn.
	Points int   `json:"points"`
	Costs  Costs `json:"costs"`
	// TowersPerTurn is the most towers that a seat may place in a turn.
	TowersPerTurn int `json:"towersPerTurn"`
	// Interval is the number of steps from one turn to the next.
	Interval int `json:"interval"`
	LastStep int `json:"lastStep"`
}

// Gluing returns the shape of the board.
func (r Rules) Gluing() surface.Gluing {
	g := surface.Gluing{Width: r.Width, Height: r.Height}
	if r.Wrap {
		g.Seams = []surface.Seam{{A: surface.Stretch{Side: surface.N, Length: r.Width}, B: surface.Stretch{Side: surface.S, Length: r.Width}}}
	}
	return g
}

// Costs are the prices of the pieces, in points.
type Costs struct {
	Tower  int `json:"tower"`
	Glider int `json:"glider"`
	Square int `json:"square"`
}

// Of returns the price of a kind of piece.
func (c Costs) Of(kind Kind) int {
	switch kind {
	case Tower:
		return c.Tower
	case Glider:
		return c.Glider
	default:
		return c.Square
	}
}

func newRules(board, rule, build string) Rules {
	l := layouts[board]
	r := Rules{
		Board: board, Rule: rule, Build: build,
		Seats: l.seats, Width: l.width, Height: l.height, Wrap: rule == ruleWrap,
		Radius: 3, Points: turnPoints, Costs: Costs{Tower: 4, Glider: 4, Square: 1},
		TowersPerTurn: 2, Interval: 12, LastStep: l.lastStep,
	}
	switch rule {
	case ruleCost3:
		r.Costs.Glider = 3
	case ruleSight2:
		r.Radius = 2
	case ruleEvery8:
		r.Interval = 8
	}
	if build == buildOne {
		r.TowersPerTurn = 1
	}
	return r
}

// drawRule draws the match's rule from its seed. The board for four has no
// seam, so there a drawn "wrap" is drawn again.
func drawRule(seed uint64, draw, board string) string {
	random, choices := game.SplitMix64(seed), 4
	if draw == drawSix {
		choices = 6
	}
	for {
		if rule := ruleNames[random.Below(choices)]; rule != ruleWrap || board != boardFour {
			return rule
		}
	}
}
