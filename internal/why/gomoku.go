package why

import (
	"slices"

	"github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/internal/diagram"
	"github.com/tabletope/tabletope/surface"
)

func ofGomoku(view gomoku.View) (Explanation, error) {
	d, err := diagram.Of(view)
	if err != nil {
		return Explanation{}, err
	}
	men := stonesOf(d)
	if len(men) == 0 {
		return explanation(men, nil), nil
	}
	played := men[len(men)-1]
	own, others := make([]bool, d.Board.Len()), make([]bool, d.Board.Len())
	for _, man := range men {
		own[man.Cell], others[man.Cell] = man.Seat == played.Seat, man.Seat != played.Seat
	}
	found := func(kind Kind, line []diagram.Visit, counted []bool) Finding {
		f := Finding{Kind: kind, Man: played}.along(d.Board, routeOf(line))
		for _, step := range f.Paths[0] {
			if counted[step.Cell] && !slices.Contains(f.Stones, step.Cell) {
				f.Stones = append(f.Stones, step.Cell)
			}
		}
		return f
	}

	var findings []Finding
	for _, line := range d.Lines {
		findings = append(findings, found(Five, line, own))
	}
	if len(findings) > 0 {
		return explanation(men, findings), nil
	}
	longest := func(kind Kind, stones []bool) (best Finding) {
		for heading := range surface.Dirs / 2 {
			f := found(kind, lineThrough(d.Board, diagram.Visit{Cell: played.Cell, Heading: heading}, stones), stones)
			if lead := len(f.Stones) - len(best.Stones); lead > 0 || lead == 0 && len(f.Crossings) > len(best.Crossings) {
				best = f
			}
		}
		return best
	}
	made, blocked := longest(Line, own), longest(Block, others)
	if findings = []Finding{made, blocked}; len(blocked.Stones) > len(made.Stones) {
		slices.Reverse(findings)
	}
	if findings = slices.DeleteFunc(findings, func(f Finding) bool { return len(f.Stones) < 2 }); len(findings) == 0 {
		findings = []Finding{{Kind: Alone, Man: played}}
	}
	return explanation(men, findings), nil
}

// lineThrough extends a visit both ways over the given stones, until they end or the line closes.
func lineThrough(b *surface.Board, middle diagram.Visit, stones []bool) []diagram.Visit {
	follow := func(start diagram.Visit) (line []diagram.Visit, closed bool) {
		for v := start; ; line = append(line, v) {
			if v.Cell, v.Heading = b.Step(v.Cell, v.Heading); v == start || v.Cell == surface.NoCell || !stones[v.Cell] {
				return line, v == start
			}
		}
	}
	ahead, closed := follow(middle)
	line := append([]diagram.Visit{middle}, ahead...)
	if closed {
		return line
	}
	behind, _ := follow(diagram.Visit{Cell: middle.Cell, Heading: middle.Heading.Reverse()})
	return append(reversed(behind), line...)
}

func reversed(line []diagram.Visit) []diagram.Visit {
	back := make([]diagram.Visit, len(line))
	for i, v := range line {
		back[len(line)-1-i] = diagram.Visit{Cell: v.Cell, Heading: v.Heading.Reverse()}
	}
	return back
}

// routeOf goes along a line as one reads, rightward or downward, if either end allows it.
func routeOf(line []diagram.Visit) surface.Route {
	if first := line[0].Heading; first == surface.N || first > surface.S {
		line = reversed(line)
	}
	route := surface.Route{From: line[0].Cell}
	for _, v := range line[:len(line)-1] {
		route.Steps = append(route.Steps, v.Heading)
	}
	return route
}
