package critters

import "slices"

// Finding is one count from the experiments.
type Finding struct {
	// Experiment is "E1" to "E5".
	Experiment string `json:"experiment"`
	// Measure is a stable code for what was counted:
	//
	//	E1 touches   gliders that disturb a lone sigil
	//	E1 breaks    of those, the ones after which it fails the second bell
	//	E1 longest   the most generations for which one leaves it not whole
	//	E2 touches   rams that disturb a lone sigil
	//	E2 ruins     of those, the ones after which it fails both bells
	//	E3 returns   gliders that strike a wall, come back and leave it whole
	//	E4 posts     posts that rams take from a wall
	//	E4 sheltered rams after which a sigil behind the wall fails the second bell
	//	E4 exposed   the same without the wall
	//	E5 glimpse   touching gliders after which the sigil is not whole as the bell ends
	//	E5 census    those after which it fails the census
	Measure string `json:"measure"`
	Count   int    `json:"count"`
	// Of is the number of shots, or for "longest" of generations.
	Of int `json:"of"`
}

// Experiments fires a card's gliders and rams at its sigil and at a wall of its
// posts, one at a time on an open board, and counts what happens. It refuses a
// card that is not valid.
func (c Card) Experiments() ([]Finding, error) {
	if err := c.Validate(); err != nil {
		return nil, err
	}
	e1, touching := c.glidersAtSigil()
	return slices.Concat(e1, c.ramsAtSigil(), c.glidersAtWall(), c.ramsAtWall(), c.lateGliders(touching)), nil
}

// tally counts a shot, and a hit if it is one.
func (f *Finding) tally(hit bool) {
	if f.Of++; hit {
		f.Count++
	}
}

func (c Card) glidersAtSigil() (findings []Finding, touching []shot) {
	touches, breaks := Finding{Experiment: "E1", Measure: "touches"}, Finding{Experiment: "E1", Measure: "breaks"}
	longest := Finding{Experiment: "E1", Measure: "longest", Of: 2 * BellGenerations}
	for s := range shots(c.Glider, allDirections, bothPhases) {
		broken := c.fire(s, 2, nil, target).watch(c.Sigil, target)[0]
		if touches.tally(len(broken) > 0); len(broken) > 0 {
			touching = append(touching, s)
			breaks.tally(c.fails(broken, 2))
			longest.Count = max(longest.Count, len(broken))
		}
	}
	return []Finding{touches, breaks, longest}, touching
}

func (c Card) ramsAtSigil() []Finding {
	touches, ruins := Finding{Experiment: "E2", Measure: "touches"}, Finding{Experiment: "E2", Measure: "ruins"}
	for s := range shots(c.Ram, allDirections, asStamped) {
		broken := c.fire(s, 2, nil, target).watch(c.Sigil, target)[0]
		if touches.tally(len(broken) > 0); len(broken) > 0 {
			ruins.tally(c.fails(broken, 1) && c.fails(broken, 2))
		}
	}
	return []Finding{touches, ruins}
}

func (c Card) glidersAtWall() []Finding {
	returns := Finding{Experiment: "E3", Measure: "returns"}
	for s := range shots(c.Glider, northOnly, bothPhases) {
		r := c.fire(s, 2, wall, nil) // the room of two bells, so that nothing leaves in one
		r.generations = BellGenerations
		touched := len(slices.Concat(r.watch(c.Post, wall)...)) > 0
		whole := !slices.ContainsFunc(wall, func(post Cell) bool { return !r.whole(post, c.Post) })
		all := r.Population()
		r.Clear(r.origin+c.Post.Height(), 0, r.height, r.width)
		remaining := r.Population()
		returns.tally(touched && whole && remaining == len(wall)*c.Post.Population() && remaining < all)
	}
	return []Finding{returns}
}

func (c Card) ramsAtWall() []Finding {
	posts := Finding{Experiment: "E4", Measure: "posts"}
	sheltered, exposed := Finding{Experiment: "E4", Measure: "sheltered"}, Finding{Experiment: "E4", Measure: "exposed"}
	for s := range shots(c.Ram, northOnly, asStamped) {
		posts.Of++
		for _, broken := range c.fire(s, 2, wall, behindWall).watch(c.Post, wall) {
			if c.fails(broken, 2) {
				posts.Count++
			}
		}
		sheltered.tally(c.fails(c.fire(s, 2, wall, behindWall).watch(c.Sigil, behindWall)[0], 2))
		exposed.tally(c.fails(c.fire(s, 2, nil, behindWall).watch(c.Sigil, behindWall)[0], 2))
	}
	return []Finding{posts, sheltered, exposed}
}

// lateGliders varies the range, so that the collision falls anywhere in the bell.
func (c Card) lateGliders(touching []shot) []Finding {
	glimpse, census := Finding{Experiment: "E5", Measure: "glimpse"}, Finding{Experiment: "E5", Measure: "census"}
	for _, s := range touching {
		for s.from.Y = nearestRange; s.from.Y <= farthestRange; s.from.Y += 2 {
			r := c.fire(s, 1, nil, target)
			census.tally(!c.Bell(r.Board, []Cell{{r.origin, r.origin}})[0])
			glimpse.tally(!r.whole(target[0], c.Sigil))
		}
	}
	return []Finding{glimpse, census}
}

// fails reports whether a piece that was broken at some generations fails a bell, counted from 1.
func (c Card) fails(broken []int, bell int) bool {
	return !slices.ContainsFunc(c.Census, func(sample int) bool {
		return !slices.Contains(broken, (bell-1)*BellGenerations+sample)
	})
}
