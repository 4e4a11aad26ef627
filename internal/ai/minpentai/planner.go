package minpentai

import (
	"math"

	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/minpentai"
)

const plannerDrafts = 16

// plan tries out a number of drafts with the opponents passing, and leaves the best in d.
func (p *Player) plan(d *draft) {
	if p.trial == nil {
		p.trial = new(rules.Position)
	}
	empty, best := *d, math.MinInt
	for i := range plannerDrafts {
		try := empty
		if i%2 == 0 {
			try.block()
		}
		for range i % 3 {
			try.shoot()
		}
		for range try.towersLeft {
			try.build()
		}
		try.wall()
		*p.trial = *try.position
		p.trial.Make(try.placements())
		p.trial.Run()
		if score := appraise(p.trial, &try); score > best {
			*d, best = try, score
		}
	}
}

// appraise ranks the outcome of a draft by tower lead, then by few towers in an
// opponent's reach, then by short shots and wide sight.
func appraise(after *rules.Position, d *draft) int {
	own := after.Towers(me)
	lead := 2*own.Len() - after.Towers(game.NoSeat).Len()
	exposed := own.And(opposingSight(after)).Len()
	return lead<<20 - exposed<<12 - 4*d.shotSteps + after.Sight(me).Len()
}
