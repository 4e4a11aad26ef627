package report

import (
	"bytes"
	"fmt"
	"image/color"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"

	"github.com/tabletope/tabletope/games/season"
	"github.com/tabletope/tabletope/internal/study"
)

// Formats are those in which plots can be written.
var Formats = []string{"svg", "png", "pdf"}

// chart is groups of bars, with a bar in each group for each series.
type chart struct {
	name, title, across, up string
	groups                  []string
	published, ours         []series
}

type series struct {
	label  string
	values plotter.Values
}

func charts(plan study.Plan, outcomes []study.Outcome) []chart {
	pool := func(keep func(study.Trial) bool) (t season.Tally) {
		for _, o := range outcomes {
			if keep(o.Trial) {
				t.Add(o.Tally)
			}
		}
		return t
	}
	byFees := func(values func(fees int64) plotter.Values) (all []series) {
		for _, fees := range plan.Fees {
			all = append(all, series{"fees of " + inETH(fees) + " inETH a day (play money)", values(fees)})
		}
		return all
	}
	const losing = "% of players who got a sigil"
	crowds := each(plan.Crowds, func(crowd int) string { return fmt.Sprint(crowd) })
	all := []chart{{
		name: "losers", title: "Players who ended with less (no figure was published)", across: "crowd", up: losing, groups: crowds,
		ours: byFees(func(fees int64) plotter.Values {
			return each(plan.Crowds, func(crowd int) float64 {
				return percent(losers(pool(func(t study.Trial) bool { return t.Crowd == crowd && t.Fees == fees })))
			})
		}),
	}, {
		name: "arrivals", title: "Players who ended with less, over all crowds", across: "curve of arrival", up: losing, groups: plan.Arrivals,
		ours: byFees(func(fees int64) plotter.Values {
			return each(plan.Arrivals, func(curve string) float64 {
				return percent(losers(pool(func(t study.Trial) bool { return t.Arrivals == curve && t.Fees == fees })))
			})
		}),
	}, {
		name: "players", title: "Players who got a sigil", across: "crowd", up: "players a season", groups: crowds,
		published: []series{
			{"published for a full board, fewest", each(crowds, func(string) float64 { return fewestPlanters })},
			{"published for a full board, most", each(crowds, func(string) float64 { return mostPlanters })},
		},
		ours: []series{{"these rules", each(plan.Crowds, func(crowd int) float64 {
			return planters(pool(func(t study.Trial) bool { return t.Crowd == crowd }))
		})}},
	}}
	var plotted []measure
	for _, m := range measures {
		if m.bar != "" {
			plotted = append(plotted, m)
		}
	}
	for _, crowd := range plan.Crowds {
		all = append(all, chart{
			name: fmt.Sprint("sigils-", crowd), title: fmt.Sprint("What became of the sigils of a crowd of ", crowd), up: "%",
			groups:    each(plotted, func(m measure) string { return m.bar }),
			published: []series{{"published", each(plotted, func(m measure) float64 { return m.percent })}},
			ours: byFees(func(fees int64) plotter.Values {
				tally := pool(func(t study.Trial) bool { return t.Crowd == crowd && t.Fees == fees })
				return each(plotted, func(m measure) float64 { return percent(m.of(tally)) })
			}),
		})
	}
	return all
}

func each[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

func (c chart) draw(format string) ([]byte, error) {
	const width, height = 20 * vg.Centimeter, 12 * vg.Centimeter
	p := plot.New()
	p.Title.Text, p.X.Label.Text, p.Y.Label.Text = c.title, c.across, c.up
	p.Title.Padding, p.Legend.Top, p.Legend.Left, p.Legend.XOffs, p.Legend.Padding = 8, true, true, 8, 4
	grid := plotter.NewGrid()
	grid.Vertical.Color, grid.Horizontal.Color = nil, color.Gray{Y: 225}
	p.Add(grid)
	count := len(c.published) + len(c.ours)
	barWidth := min(0.6*width/vg.Length(len(c.groups)*count), vg.Centimeter)
	for i, s := range append(c.published, c.ours...) {
		bars, err := plotter.NewBarChart(s.values, barWidth)
		if err != nil {
			return nil, err
		}
		bars.Color, bars.LineStyle.Width = c.colour(i), 0
		bars.Offset = barWidth * vg.Length(2*i+1-count) / 2
		p.Add(bars)
		p.Legend.Add(s.label, bars)
	}
	p.NominalX(c.groups...)
	p.X.Min, p.X.Max = -0.5, float64(len(c.groups))-0.5
	marks := ticks(p.Y.Max)
	p.Y.Tick.Marker = marks
	p.Y.Min, p.Y.Max = 0, marks[len(marks)-1].Value*(1.05+0.09*float64(count)) // room for the legend
	writer, err := p.WriterTo(width, height, format)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	_, err = writer.WriteTo(&out)
	return out.Bytes(), err
}

// ticks marks round numbers from 0 to the first that the tallest bar does not pass.
func ticks(tallest float64) (marks plot.ConstantTicks) {
	step := 20
	if tallest > 100 {
		step = 50
	}
	for value := 0; value <= step || float64(value-step) < tallest; value += step {
		marks = append(marks, plot.Tick{Value: float64(value), Label: fmt.Sprint(value)})
	}
	return marks
}

// colour is grey for what was published, and for our series a blue that deepens.
func (c chart) colour(i int) color.Color {
	if i < len(c.published) {
		return color.Gray{Y: uint8(190 - 50*i)}
	}
	depth := float64(i-len(c.published)+1) / float64(len(c.ours))
	mix := func(light, dark float64) uint8 { return uint8(light + depth*(dark-light)) }
	return color.RGBA{R: mix(170, 8), G: mix(225, 64), B: mix(255, 140), A: 255}
}
