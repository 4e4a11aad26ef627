package gomoku

import (
	"slices"

	"github.com/tabletope/tabletope/surface"
)

// visit is a line passing through a point.
type visit struct {
	cell    surface.Cell
	heading surface.Dir
}

func (v visit) reversed() visit { return visit{v.cell, v.heading.Reverse()} }

// winningLines returns each whole unbroken stretch that the last move completed.
func (p *Position) winningLines() [][]visit {
	if p.winner == Empty {
		return nil
	}
	var lines [][]visit
	drawn := map[visit]bool{} // a line that crosses itself passes the last move twice
	for d := range surface.Dirs / 2 {
		through := visit{p.moves[len(p.moves)-1], d}
		if drawn[through] {
			continue
		}
		backward := p.follow(through.reversed())
		line := p.follow(backward[len(backward)-1].reversed())
		var points []surface.Cell
		for _, v := range line {
			drawn[v], drawn[v.reversed()] = true, true
			points = append(points, v.cell)
		}
		slices.Sort(points)
		if len(slices.Compact(points)) >= len(Set{}) {
			lines = append(lines, line)
		}
	}
	return lines
}

// follow walks over the winner's stones until they end or the line closes.
func (p *Position) follow(start visit) []visit {
	line := []visit{start}
	for v := start; ; line = append(line, v) {
		v.cell, v.heading = p.board.Step(v.cell, v.heading)
		if v.cell == surface.NoCell || p.stones[v.cell] != p.winner || v == start {
			return line
		}
	}
}
