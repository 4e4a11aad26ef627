package season

import (
	"fmt"
	"hash/fnv"
	"slices"

	"github.com/tabletope/tabletope/game"
)

// failedShift turns the letter of a condition into that of one that failed the last census.
const failedShift = 'a' - 'A'

func (s *state) View(seat game.Seat) any {
	standings := s.standings()
	v := View{
		Settings: s.Settings, Now: s.now, Rung: s.rung, Seated: len(s.people), Simulated: len(s.simulated),
		Calendar: Calendar{NextBell: s.nextBell(), LateFloor: lateFloorFrom, Siege: s.siege(), End: Length, Bells: Bells},
		Cells:    cellsOf(s.board), Sigils: s.columns(), Prices: s.prices(),
		Chest: s.fullChest(), Pot: Pot(s.fullChest()), Pool: s.pool, Totals: s.totals, Forecast: s.forecast(),
		Last: s.last.clone(), Events: append([]Event{}, s.events...), Standings: s.leaders(standings),
	}
	for _, row := range standings {
		if v.Weight += row.Weight; seat != game.NoSeat && row.Player == Player(seat) {
			v.Wallet = s.wallet(ranked(standings, row))
		}
	}
	if s.settlement != nil {
		v.Settlement = new(*s.settlement)
	}
	return v
}

func (s *state) columns() Sigils {
	n := len(s.sigils)
	c, states := Sigils{Sites: make([]int, n), Owners: make([]Player, n), Captured: make([]int, n)}, make([]byte, n)
	for i, g := range s.sigils {
		c.Sites[i], c.Owners[i], c.Captured[i], states[i] = g.site, g.owner, g.captured, byte(g.condition)
		if g.failed {
			states[i] -= failedShift
		}
	}
	c.States = string(states)
	return c
}

func (s *state) prices() Prices {
	cost := func(verb string) int64 { return s.price(s.now, 0, move{verb: verb}).Cost }
	return Prices{
		Sigil: cost(plant), Curve: s.curve, Repair: cost(repair), Cell: s.cellPrice,
		Glider: cost(glider), Ram: cost(ram), Post: cost(post), Budget: weaponBudget - s.placed,
	}
}

func (s *state) wallet(row Standing) *Wallet {
	a := s.account(row.Player)
	return &Wallet{
		Standing: row, Balance: a.balance, Tokens: a.tokens, Pending: s.pending(a),
		Traded:     row.Net + row.Spent - row.Earned - row.Share,
		SigilsLeft: s.Sigils - a.bought, MovesLeft: s.Moves - a.moves, PostsLeft: s.Posts - a.posts,
	}
}

func (b *Bell) clone() *Bell {
	if b == nil {
		return nil
	}
	return &Bell{b.Number, slices.Clone(b.Start), slices.Clone(b.Rams), slices.Clone(b.Cracked), slices.Clone(b.Falls)}
}

func (s *state) digest() []byte {
	h := fnv.New64a()
	_, _ = fmt.Fprintln(h, s.board.Fingerprint(), s.curve.Level, s.curve.SoldAt) // a hash cannot fail
	for _, g := range s.sigils {
		_, _ = fmt.Fprintln(h, g.site, g.owner, g.condition, g.failed, g.captured)
	}
	for _, a := range s.players {
		_, _ = fmt.Fprintln(h, a.text(), s.pending(a))
	}
	return h.Sum(nil)
}
