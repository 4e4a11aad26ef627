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

// Lines returns each whole unbroken stretch of five or more stones of one
// colour. stones holds what stands on every point, by cell, and need not be a
// position that play could reach.
func (b *Board) Lines(stones []Stone, colour Stone) [][]Visit {
	var held []surface.Cell
	for c := range b.Cells() {
		if stones[c] == colour {
			held = append(held, c)
		}
	}
	return b.named(b.linesThrough(stones, held))
}

// winningLines returns each whole unbroken stretch that the last move completed.
func (p *Position) winningLines() [][]visit {
	if p.winner == Empty {
		return nil
	}
	return p.board.linesThrough(p.stones, p.moves[len(p.moves)-1:])
}

// linesThrough returns, once each, the stretches of five or more that pass any of the given stones.
func (b *Board) linesThrough(stones []Stone, cells []surface.Cell) [][]visit {
	var lines [][]visit
	drawn := map[visit]bool{}
	for _, c := range cells {
		for d := range surface.Dirs / 2 {
			through := visit{c, d}
			if drawn[through] {
				continue
			}
			backward := b.follow(stones, through.reversed())
			line := b.follow(stones, backward[len(backward)-1].reversed())
			var points []surface.Cell
			for _, v := range line {
				drawn[v], drawn[v.reversed()] = true, true
				points = append(points, v.cell)
			}
			slices.Sort(points) // a line that crosses itself passes a point twice
			if len(slices.Compact(points)) >= len(Set{}) {
				lines = append(lines, line)
			}
		}
	}
	return lines
}

// follow walks over stones of one colour until they end or the line closes.
func (b *Board) follow(stones []Stone, start visit) []visit {
	line := []visit{start}
	for v := start; ; line = append(line, v) {
		v.cell, v.heading = b.Step(v.cell, v.heading)
		if v.cell == surface.NoCell || stones[v.cell] != stones[start.cell] || v == start {
			return line
		}
	}
}

func (b *Board) named(lines [][]visit) [][]Visit {
	named := make([][]Visit, len(lines))
	for i, line := range lines {
		for _, at := range line {
			named[i] = append(named[i], Visit{Point: b.Name(at.cell), Heading: at.heading})
		}
	}
	return named
}
