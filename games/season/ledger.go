package season

import "slices"

// ledger holds all the money. After every event the balances, the unclaimed tribute,
// the chest, operations, the pool and the traders' cash add up to what was issued.
type ledger struct {
	people, simulated []account
	// perSigil is the tribute earned by a sigil that has always stood.
	perSigil int64
	standing int

	issued, unclaimed, chest, traders int64
	pool                              Pool
	totals                            Totals
}

// account is one player's money and allowances.
type account struct {
	purse
	// brought is the worth of all that the player was issued.
	brought, spent, claimed int64
	// debt is the part of standing·perSigil that the player has not earned, or has claimed.
	debt                           int64
	standing, bought, moves, posts int
	tends, attacks                 bool
}

func (l *ledger) clone() ledger {
	c := *l
	c.people, c.simulated = slices.Clone(l.people), slices.Clone(l.simulated)
	return c
}

func (l *ledger) account(p Player) *account {
	if p < 0 {
		return &l.simulated[-1-p]
	}
	return &l.people[p]
}

// players yields everyone, from the last simulated player to the last seat.
func (l *ledger) players(yield func(Player, *account) bool) {
	for p := Player(-len(l.simulated)); int(p) < len(l.people); p++ {
		if !yield(p, l.account(p)) {
			return
		}
	}
}

// issue is the only way in which a player gets money from outside the season.
func (l *ledger) issue(a *account, p purse) {
	l.issued += p.balance
	a.balance += p.balance
	a.tokens += p.tokens
	a.brought += p.balance + l.pool.worth(p.tokens)
}

func (l *ledger) pending(a *account) int64 { return int64(a.standing)*l.perSigil - a.debt }

// stand changes the number of a player's standing sigils. What was earned is kept, and nothing is earned backward.
func (l *ledger) stand(a *account, change int) {
	a.standing += change
	a.debt += int64(change) * l.perSigil
	l.standing += change
}

// share divides an amount among some sigils, and returns the part of each. The chest takes the rest.
func (l *ledger) share(amount int64, sigils int) (each int64) {
	if sigils > 0 {
		each = amount / int64(sigils)
	}
	shared := each * int64(sigils)
	l.perSigil += each
	l.unclaimed += shared
	l.totals.Tribute += shared
	l.chest += amount - shared
	return each
}

func (l *ledger) buySigil(a *account, price int64) {
	split := SplitOf(price)
	a.balance -= price
	a.spent += price
	a.bought++
	l.totals.Sigils += price
	l.totals.Operations += split.Operations
	l.chest += split.Chest
	l.burn(split.Burn)
	// The buyer's own sigils get none of the tribute.
	a.debt += int64(a.standing) * l.share(split.Tribute, l.standing-a.standing)
	l.stand(a, 1)
}

func (l *ledger) buyCells(a *account, price int64) {
	a.balance -= price
	a.spent += price
	l.totals.Cells += price
	l.burn(price)
}

func (l *ledger) claim(a *account) {
	pending := l.pending(a)
	a.debt += pending
	a.claimed += pending
	a.balance += pending
	l.unclaimed -= pending
}

// burn buys tokens without a fee, and destroys them.
func (l *ledger) burn(units int64) {
	l.pool = Pool{l.pool.Units + units, l.pool.Tokens - l.pool.tokensFor(units)}
	l.totals.Burned += units
}

// buyTokens spends units that the caller has taken from the buyer.
func (l *ledger) buyTokens(units int64) Tokens {
	fee := creatorFee(units)
	out := l.pool.tokensFor(units - fee)
	l.pool = Pool{l.pool.Units + units - fee, l.pool.Tokens - out}
	l.collect(fee)
	return out
}

// sellTokens returns the units that the caller must give to the seller.
func (l *ledger) sellTokens(tokens Tokens) int64 {
	gross := l.pool.unitsFor(tokens)
	fee := creatorFee(gross)
	l.pool = Pool{l.pool.Units - gross, l.pool.Tokens + tokens}
	l.collect(fee)
	return gross - fee
}

func (l *ledger) collect(fee int64) {
	l.totals.Fees += fee
	l.share(fee, l.standing)
}

// reserve is the pool's units without the game's own buys. Its fall is net selling.
func (l *ledger) reserve() int64 { return l.pool.Units - l.totals.Burned }
