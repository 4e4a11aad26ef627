package tessera

import "github.com/tabletope/tabletope/surface"

const (
	foodScore, foodGrowth     = 5, 3
	pelletScore, pelletGrowth = 1, 1
	pelletLife                = 150
	// foodDistance is the nearest to the head that food appears.
	foodDistance = 3
)

// Tick plays one tick, and allocates nothing. After the end it does nothing.
// Any input but [Left] and [Right] goes straight on.
func (p *Position) Tick(input Input) {
	if p.end != "" {
		return
	}
	p.figures.Steps++
	p.cut()
	head := p.body.at(0)
	heading := p.mode.Steer(head, p.fall(), input, p.figures.Steps)
	target := neighbours[head][heading]
	if p.bites(target) {
		p.end = Bitten
		return
	}
	p.move(target, heading)
	p.eat(target)
	p.faded++
	if p.food == surface.NoCell {
		p.placeFood()
	}
	if p.figures.Steps == MaxTicks {
		p.end = Limit
	}
}

// jointOpenFor returns the ticks, counting this one, for which cells i and i+1 of the body will touch.
func (p *Position) jointOpenFor(i int) int {
	_, openFor := p.mode.Way(p.body.at(i+1), p.body.joint(i), p.figures.Steps)
	return openFor
}

// cut turns all that is behind the first joint whose corner has closed into pellets.
func (p *Position) cut() {
	if !p.mode.mayPinch(p.figures.Steps) {
		return
	}
	kept := 1
	for kept < p.body.length && p.jointOpenFor(kept-1) > 0 {
		kept++
	}
	if kept < p.body.length {
		p.figures.Cuts++
	}
	for kept < p.body.length {
		p.expiry[p.body.pop()] = int32(p.faded + pelletLife)
		p.dropped++
	}
}

// fall returns the heading, or if that is closed, whichever beside it the last moves lean to.
func (p *Position) fall() Heading {
	h := p.moves[0]
	if _, openFor := p.mode.Way(p.body.at(0), h, p.figures.Steps); openFor > 0 {
		return h
	}
	left, right := h.turned(1), h.turned(-1)
	lower, higher := min(left, right), max(left, right)
	if p.lean(higher) > p.lean(lower) {
		return higher
	}
	return lower
}

// lean is the dot product of a heading with the sum of the last moves.
func (p *Position) lean(h Heading) (sum int) {
	for _, move := range p.moves {
		sum += compass[h].dx*compass[move].dx + compass[h].dy*compass[move].dy
	}
	return sum
}

func (p *Position) bites(target surface.Cell) bool {
	leaving := p.grow == 0 && target == p.body.at(p.body.length-1)
	return p.body.covers[target] && !leaving
}

func (p *Position) move(target surface.Cell, h Heading) {
	if p.grow > 0 {
		p.grow--
	} else {
		p.body.pop()
	}
	p.body.push(target, h)
	p.moves = [...]Heading{h, p.moves[0], p.moves[1]}
	p.figures.Longest = max(p.figures.Longest, p.body.length)
}

func (p *Position) eat(c surface.Cell) {
	switch {
	case c == p.food:
		p.food = surface.NoCell
		p.figures.Score += foodScore
		p.grow += foodGrowth
	case p.Pellet(c) > 0:
		p.expiry[c] = 0
		p.figures.Score += pelletScore
		p.grow += pelletGrowth
	}
}

func (p *Position) placeFood() {
	room := make([]surface.Cell, 0, cells)
	for c := range surface.Cell(cells) {
		if !p.body.covers[c] && p.Pellet(c) == 0 && distance(c, p.body.at(0)) >= foodDistance {
			room = append(room, c)
		}
	}
	if len(room) > 0 {
		p.food = room[p.random.Below(len(room))]
		p.draws++
	}
}
