package minpentai

import (
	"cmp"
	"slices"

	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/minpentai"
	"github.com/tabletope/tabletope/surface"
)

const (
	// defaultTrials is the work of a turn. A trial plays one draft in one world.
	defaultTrials = 60_000
	// More trials are spread over more worlds, within bounds.
	trialsPerWorld       = 500
	minWorlds, maxWorlds = 16, 256
	// hurriedWorlds is how many are used once time is up.
	hurriedWorlds = 4
	// finalists is how many placements of each kind are combined into whole turns.
	finalists = 8

	// The values of a tower, and of a square in sight, which is room to shoot from.
	towerValue = 1000
	sightValue = 4
)

// seer is the top rung. It imagines many worlds that agree with its view, and
// plays the turn that does best across them.
type seer struct {
	imaginer   imaginer
	worlds     []world
	trial      rules.Position
	placements []rules.Placement
	// stopped reports whether the search must make do with what it has found.
	stopped func() bool
}

// candidate is a turn, or part of one, with its total value over the worlds in which it was tried.
type candidate struct {
	draft
	total, tried int
}

// search leaves the best turn in d, which starts empty.
func (s *seer) search(d *draft, trials int, stopped func() bool) {
	worlds := min(max(trials/trialsPerWorld, minWorlds), maxWorlds)
	s.worlds, s.stopped = slices.Grow(s.worlds[:0], worlds)[:worlds], stopped
	s.imaginer.begin(d)
	for i := range s.worlds {
		s.imaginer.imagine(&s.worlds[i])
	}
	// Gliders get the largest share, as there are several headings for each square.
	share := trials / 20
	towers := s.race(singles(d, rules.Tower), 3*share, finalists)
	if len(towers) >= d.towersLeft && unscathed(d) {
		builds := slices.DeleteFunc(combine(d, towers, nil), func(c *candidate) bool { return c.towersLeft > 0 })
		*d = s.race(builds, 5*share, 1)[0].draft
		return
	}
	gliders := s.race(singles(d, rules.Glider), 9*share, finalists)
	squares := s.race(singles(d, rules.Square), 3*share, finalists)
	*d = s.race(combine(d, slices.Concat(towers, gliders), squares), 5*share, 1)[0].draft
}

// unscathed reports whether towers can take every point of a turn, and the seat
// has all that it could have built. Its opponent may then be one that never
// shoots, against whom a single turn spent on walls or on a miss loses the match.
func unscathed(d *draft) bool {
	r := &d.rules
	most := d.board.Start().Towers(me).Len() + r.TowersPerTurn*(d.position.Steps()/r.Interval)
	return r.TowersPerTurn*r.Costs.Tower == r.Points && d.position.Towers(me).Len() == most
}

// singles returns every turn that places one piece of a kind.
func singles(empty *draft, kind rules.Kind) []*candidate {
	var all []*candidate
	for c := range empty.room.All() {
		for heading := range surface.Dirs {
			if kind == rules.Glider && empty.board.Allows(heading) || heading == 0 {
				one := &candidate{draft: *empty}
				one.place(kind, c, heading)
				all = append(all, one)
			}
		}
	}
	return all
}

// combine returns the whole turns made of up to two of the dear pieces, with
// the spare points spent on the best squares or on walls.
func combine(empty *draft, dear, squares []*candidate) []*candidate {
	var all []*candidate
	finish := func(d draft) {
		if d.points > 0 {
			guarded := d
			for _, square := range squares {
				guarded.add(square.pieces[0])
			}
			all = append(all, &candidate{draft: guarded})
			d.wall()
		}
		all = append(all, &candidate{draft: d})
	}
	finish(*empty)
	for i, first := range dear {
		finish(first.draft)
		for _, second := range dear[:i] {
			if pair := first.draft; pair.add(second.pieces[0]) {
				finish(pair)
			}
		}
	}
	return all
}

// race returns the best few candidates, best first. It spends about the given
// number of trials by successive halving: each round tries the better half of
// the last in more worlds.
func (s *seer) race(field []*candidate, trials, keep int) []*candidate {
	for i := range field { // so that ties fall at random
		j := field[0].random.Below(i + 1)
		field[i], field[j] = field[j], field[i]
	}
	rounds := 1
	for n := len(field); n > 2*keep; n /= 2 {
		rounds++
	}
	for ; len(field) > 0; rounds-- {
		worlds := min(field[0].tried+max(trials/rounds/len(field), 1), len(s.worlds))
		if s.stopped() {
			worlds = min(worlds, hurriedWorlds)
		}
		for _, c := range field {
			for ; c.tried < worlds; c.tried++ {
				c.total += s.try(&c.draft, &s.worlds[c.tried])
				trials--
			}
		}
		slices.SortStableFunc(field, func(a, b *candidate) int { return cmp.Compare(b.total, a.total) })
		if rounds == 1 || s.stopped() {
			break
		}
		field = field[:(len(field)+1)/2]
	}
	return field[:min(keep, len(field))]
}

// try plays a draft in a world, and values the outcome.
func (s *seer) try(d *draft, w *world) int {
	p := &s.trial
	*p = w.position
	s.placements = append(append(s.placements[:0], w.replies...), d.placements()...)
	p.Make(s.placements)
	p.Run()
	own, now := p.Towers(me), lead(p, d.rules.Seats)
	switch _, over := p.Result(); {
	case own == rules.Cells{}:
		return now - 10*towerValue
	case over:
		return now
	}
	room := sightValue * p.Sight(me).Len()
	// What gliders do in the next run counts half, as by then they may be blocked.
	p.Run()
	return room + (now+lead(p, d.rules.Seats))/2
}

// lead is the value of Amber's towers less the mean of its opponents'.
func lead(p *rules.Position, seats int) int {
	own := p.Towers(me).Len()
	return towerValue*own - towerValue*(p.Towers(game.NoSeat).Len()-own)/(seats-1)
}
