package season

import (
	"slices"

	"github.com/tabletope/tabletope/game"
)

// Quote is what a move would cost and bring.
type Quote struct {
	// Cost is paid from the balance, and Units and Tokens are received.
	Cost   int64  `json:"cost"`
	Units  int64  `json:"units"`
	Tokens Tokens `json:"tokens,string"`
	// Fee is the creator fee of a trade.
	Fee int64 `json:"fee"`
	// Split is where the price of a sigil goes. For any other move it is nil.
	Split *Split `json:"split"`
}

// keptEvents is the number of moves that a view recalls.
const keptEvents = 12

func (s *state) sigilPrice(t int64) int64 { return sigilPrice(s.curve, t, s.chest, s.standing) }

// price returns the terms of a move at time t, whether or not it is allowed.
func (s *state) price(t int64, p Player, m move) (q Quote) {
	switch m.verb {
	case plant:
		q.Cost = s.sigilPrice(t)
		q.Split = new(SplitOf(q.Cost))
	case repair:
		q.Cost = int64(s.cells(m)) * s.Cell
	case glider, ram, post:
		q.Cost = int64(s.cells(m)) * s.cellPrice
	case claim:
		q.Units = s.pending(s.account(p))
	case buy:
		q.Cost, q.Fee = m.amount, creatorFee(m.amount)
		q.Tokens = s.pool.tokensFor(q.Cost - q.Fee)
	case sell:
		q.Fee = creatorFee(s.pool.unitsFor(Tokens(m.amount)))
		q.Units = s.pool.worth(Tokens(m.amount))
	}
	return q
}

// allows returns the refusal of a move by the rules of the board, which hold for simulated players too.
func (s *state) allows(t int64, p Player, m move) error {
	switch m.verb {
	case plant:
		if t >= s.siege() {
			return game.Refuse("siege", "nothing is planted once the siege has begun")
		}
		if s.sigilAt(m.site) != nil {
			return game.Refuse("site_sold", "site %d is sold", m.site)
		}
	case repair:
		if g := s.sigilAt(m.site); g == nil || g.owner != p || g.condition != cracked {
			return game.Refuse("not_cracked", "you have no cracked sigil at site %d", m.site)
		}
	case glider, ram:
		if left := weaponBudget - s.placed; s.cells(m) > left {
			return game.Refuse("weapon_budget", "a %s takes %d weapon cells, and %d are left until the bell", m.verb, s.cells(m), left)
		}
		return s.places(s.standingOf(p), m)
	case post:
		if s.account(p).posts >= s.Posts {
			return game.Refuse("post_limit", "a player may place %d posts between bells", s.Posts)
		}
		return s.places(s.standingOf(p), m)
	}
	return nil
}

// places returns the refusal of a piece's place, for a player with the given standing sigils.
func (s *state) places(own []sigil, m move) error {
	if err := s.fits(m); err != nil {
		return err
	}
	if !reaches(own, s.Reach, m.y, m.x) {
		return game.Refuse("out_of_reach", "(%d, %d) is more than %d cells from every standing sigil of yours", m.y, m.x, s.Reach)
	}
	return nil
}

func (s *state) standingOf(p Player) (own []sigil) {
	for _, g := range s.sigils {
		if g.owner == p && g.condition == standing {
			own = append(own, g)
		}
	}
	return own
}

func reaches(own []sigil, reach, y, x int) bool {
	return slices.ContainsFunc(own, func(g sigil) bool { return g.within(reach, y, x) })
}

// quote returns the terms of a seat's move at time t, and its refusal if it has one.
func (s *state) quote(t int64, p Player, m move) (Quote, error) {
	q, a := s.price(t, p, m), s.account(p)
	switch {
	case a.moves >= s.Moves:
		return q, game.Refuse("move_limit", "a player may make %d moves in a season", s.Moves)
	case m.verb == plant && a.bought >= s.Sigils:
		return q, game.Refuse("sigil_limit", "a player may buy %d sigils in a season", s.Sigils)
	}
	if err := s.allows(t, p, m); err != nil {
		return q, err
	}
	switch {
	case q.Cost > m.highest:
		return q, game.Refuse("price_moved", "the price is now %d units of play money, above your %d", q.Cost, m.highest)
	case q.Cost > a.balance:
		return q, game.Refuse("no_funds", "that costs %d units of play money, and you have %d", q.Cost, a.balance)
	case m.verb == buy || m.verb == sell:
		return q, s.trades(a, m, q)
	}
	return q, nil
}

func (s *state) trades(a *account, m move, q Quote) error {
	received, largest := int64(q.Tokens), a.tokens+q.Tokens
	if m.verb == sell {
		if Tokens(m.amount) > a.tokens {
			return game.Refuse("no_tokens", "you offer %d millionths of a TAUFA, and have %d", m.amount, a.tokens)
		}
		received, largest = q.Units, s.pool.Tokens+Tokens(m.amount)
	}
	switch {
	case received == 0:
		return game.Refuse("too_small", "so small a trade would bring nothing")
	case received < m.least:
		return game.Refuse("price_moved", "the trade would now bring %d, below your %d", received, m.least)
	case largest > maxTokens:
		return game.Refuse("pool_full", "neither a player nor the pool may hold more than %d millionths of a TAUFA", maxTokens)
	}
	return nil
}

// perform makes a move that is allowed, on its terms.
func (s *state) perform(p Player, m move, q Quote) {
	a := s.account(p)
	a.moves++
	switch m.verb {
	case plant:
		s.buySigil(a, q.Cost)
		s.curve = Sale(s.now, q.Cost)
		s.add(sigil{site: m.site, owner: p, condition: standing})
	case repair:
		s.buyCells(a, q.Cost)
		s.stand(a, 1)
		s.sigilAt(m.site).condition = standing
	case glider, ram:
		s.buyCells(a, q.Cost)
		s.placed += s.cells(m)
	case post:
		s.buyCells(a, q.Cost)
		a.posts++
	case claim:
		s.claim(a)
	case buy:
		s.gauge.hold(s.reserve(), s.now)
		a.balance -= m.amount
		a.tokens += s.buyTokens(m.amount)
	case sell:
		s.gauge.hold(s.reserve(), s.now)
		a.tokens -= Tokens(m.amount)
		a.balance += s.sellTokens(Tokens(m.amount))
	}
	y, x := s.stamp(m)
	if len(s.events) == keptEvents {
		s.events = slices.Delete(s.events, 0, 1)
	}
	s.events = append(s.events, Event{Time: s.now, Player: p, Verb: m.verb, Y: y, X: x, Amount: q.Cost + q.Units})
}
