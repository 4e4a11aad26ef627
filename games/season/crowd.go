package season

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math"
	"slices"

	"github.com/tabletope/tabletope/critters"
	"github.com/tabletope/tabletope/game"
)

// What simulated players do. They heed neither returns nor the limits of a seat.
const (
	tendersPercent   = 40
	attackersPercent = 8
	mostSigils       = 4
	wakesOneIn       = 12
	attackRange      = 24
	// runUp is the number of empty cells between a ram and its target.
	runUp = 4
	// dearest is a price that only a freak opening could reach. Above it they
	// stay away, or their endless money would overflow the ledger.
	dearest = 1000 * ETH
)

// chance returns the generator of one simulated event. Each has its own, by way of a
// hash, so that watching some tells nothing of the others or of the weather key.
func (s *state) chance(event string, number int) *game.SplitMix64 {
	h := sha256.Sum256(fmt.Appendf(nil, "%d:%s:%d", s.key, event, number))
	return new(game.SplitMix64(binary.BigEndian.Uint64(h[:])))
}

// drawArrivals returns the times at which the crowd comes, in order.
func (s *state) drawArrivals() []int64 {
	times, span := make([]int64, s.Crowd), int(s.siege())
	for i := range times {
		random := s.chance("time", i)
		t := random.Below(span)
		switch s.Arrivals {
		case Rush:
			for t = span; t >= span; {
				t = exponential(random, Day)
			}
		case Middle:
			t = (t + random.Below(span)) / 2
		case Late:
			t = max(t, random.Below(span))
		}
		times[i] = int64(t)
	}
	slices.Sort(times)
	return times
}

// exponential draws by von Neumann's method, which needs no floats: a falling run
// of uniform numbers that begins at u has an odd length with chance e^-u.
func exponential(random *game.SplitMix64, mean int) int {
	const grain = 1 << 30
	for whole := 0; ; whole++ {
		first, length := random.Below(grain), 1
		for last, next := first, random.Below(grain); next < last; last, next = next, random.Below(grain) {
			length++
		}
		if length%2 == 1 {
			return whole*mean + int(mulDiv(int64(first), int64(mean), grain))
		}
	}
}

// arrive lets the next of the crowd plant. One who gets no site leaves no account.
func (s *state) arrive() {
	random := s.chance("arrival", s.arrived)
	s.arrived++
	if len(s.sigils) == Sites || s.sigilPrice(s.now) > dearest {
		return
	}
	s.simulated = append(s.simulated, account{tends: random.Below(100) < tendersPercent, attacks: random.Below(100) < attackersPercent})
	for wanted := 1 + random.Below(mostSigils); wanted > 0 && len(s.sigils) < Sites; wanted-- {
		site := random.Below(Sites)
		for s.sigilAt(site) != nil {
			site = random.Below(Sites)
		}
		s.attempt(Player(-len(s.simulated)), move{verb: plant, site: site})
	}
}

// attempt makes a simulated player's move if it is legal, and issues the money for it.
func (s *state) attempt(p Player, m move) {
	q, a := s.price(s.now, p, m), s.account(p)
	if s.allows(s.now, p, m) == nil && q.Cost <= dearest {
		s.issue(a, purse{balance: q.Cost})
		s.perform(p, m, q)
	}
}

// answerBell has the tenders repair, and then the attackers who wake fire.
func (s *state) answerBell() {
	for i := range s.sigils {
		if g := &s.sigils[i]; g.condition == cracked && s.account(g.owner).tends {
			s.attempt(g.owner, move{verb: repair, site: g.site})
		}
	}
	random := s.chance("bell", s.rung)
	var awake []Player
	for p, a := range s.players {
		if a.attacks && a.standing > 0 && random.Below(wakesOneIn) == 0 {
			awake = slices.Insert(awake, random.Below(len(awake)+1), p)
		}
	}
	for _, p := range awake {
		if s.placed < weaponBudget {
			s.attack(p, random)
		}
	}
}

// attack aims a ram at the standing sigil of a neighbour, from one side, so that it would touch.
func (s *state) attack(p Player, random *game.SplitMix64) {
	own := s.standingOf(p)
	var targets []int
	for _, g := range s.sigils {
		if y, x := Anchor(g.site); g.owner != p && g.condition == standing && reaches(own, attackRange, y, x) {
			targets = append(targets, g.site)
		}
	}
	if len(targets) == 0 {
		return
	}
	y, x := Anchor(targets[random.Below(len(targets))])
	m := move{verb: ram, direction: critters.Direction(random.Below(len(directions)))}
	aim := 2*random.Below(4) - 4
	switch m.direction {
	case critters.North:
		m.y, m.x = y+s.card.Sigil.Height()+runUp, x+aim
	case critters.South:
		m.y, m.x = y-runUp-s.piece(m).Height(), x+aim
	case critters.West:
		m.y, m.x = y+aim, x+s.card.Sigil.Width()+runUp
	case critters.East:
		m.y, m.x = y+aim, x-runUp-s.piece(m).Width()
	}
	s.attempt(p, m)
}

// nextTrade is the next half past the hour.
func (s *state) nextTrade() int64 { return int64(s.traded)*Hour + Hour/2 }

// trade has a simulated trader buy or sell, by a fair coin, enough to bring an hour's fees.
func (s *state) trade() {
	number, volume := s.traded, 50*s.Fees/24
	if s.traded++; volume == 0 {
		return
	}
	s.gauge.hold(s.reserve(), s.now)
	if s.chance("trade", number).Below(2) == 0 {
		lacking := max(0, volume-s.traders)
		s.issued += lacking
		s.traders += lacking - volume
		s.buyTokens(volume)
		return
	}
	offer := maxTokens - s.pool.Tokens
	if volume/s.pool.Units < math.MaxInt64/int64(s.pool.Tokens) { // so that the quotient fits
		offer = min(offer, Tokens(mulDiv(int64(s.pool.Tokens), volume, s.pool.Units)))
	}
	s.traders += s.sellTokens(offer)
}
