package why

import (
	"slices"

	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/internal/diagram"
	"github.com/tabletope/tabletope/surface"
)

func ofGo(view baduk.View) (Explanation, error) {
	d, err := diagram.Of(view)
	if err != nil {
		return Explanation{}, err
	}
	men := stonesOf(d)
	if view.Phase == baduk.Scored {
		return explanation(men, counted(d)), nil
	}
	played, ok := manOn(men, d.Goban.Last)
	if !ok {
		return explanation(men, nil), nil
	}
	p, err := view.Position()
	if err != nil {
		return Explanation{}, err
	}
	after := p.Goban().Clone()
	p.Unmake()
	before := p.Goban()

	chain := func(kind Kind, g *baduk.Goban, c surface.Cell) Finding {
		f := Finding{Kind: kind, Man: played, Stones: slices.Collect(g.Chain(c)), Liberties: g.AppendLiberties(nil, c, g.Board().Len())}
		if kind == Capture {
			for _, stone := range f.Stones {
				f.Taken = append(f.Taken, diagram.Man{Cell: stone, Seat: g.At(c).Seat()})
			}
		}
		return f.bonded(d.Board, c)
	}
	var captures, ataris []Finding
	var met []surface.Cell
	for _, n := range p.Board().Neighbours(played.Cell) {
		if before.At(n) != after.At(played.Cell).Other() || slices.Contains(met, before.Head(n)) {
			continue
		}
		met = append(met, before.Head(n))
		if after.At(n) == baduk.Empty {
			captures = append(captures, chain(Capture, before, n))
		} else if after.InAtari(n) {
			ataris = append(ataris, chain(Atari, after, n))
		}
	}
	return explanation(men, append(append(captures, ataris...), chain(Chain, after, played.Cell))), nil
}

// counted gives the score, and each territory that a seam runs through.
func counted(d diagram.Diagram) []Finding {
	count := d.Goban.Count
	findings := []Finding{{Kind: Score, Count: &count}}
	if d.Board == nil {
		return findings
	}
	open := make([]bool, d.Board.Len())
	for c, owner := range count.Owners {
		open[c] = owner >= 0
	}
	for _, stone := range d.Stones {
		open[stone.Cell] = open[stone.Cell] && stone.Dead
	}
	for c := range d.Board.Cells() {
		if !open[c] {
			continue
		}
		points, bonds := span(d.Board, c, func(c surface.Cell) bool { return open[c] })
		for _, point := range points {
			open[point] = false
		}
		region := Finding{Kind: Territory, Man: diagram.Man{Cell: c, Seat: count.Owners[c]}, Stones: points, Count: &count}
		if region = region.along(d.Board, bonds...); len(region.Crossings) > 0 {
			findings = append(findings, region)
		}
	}
	return findings
}
