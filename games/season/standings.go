package season

import (
	"cmp"
	"slices"
)

// weights returns the claim of each player, in the order of [ledger.players], and their sum.
func (s *state) weights() (each []int, total int) {
	each = make([]int, len(s.simulated)+len(s.people))
	for i := range s.sigils {
		g := &s.sigils[i]
		each[int(g.owner)+len(s.simulated)] += g.weight()
		total += g.weight()
	}
	return each, total
}

// fullChest is the chest, as it was before any settlement.
func (s *state) fullChest() int64 {
	if s.settlement != nil {
		return s.chest + s.settlement.Paid
	}
	return s.chest
}

// unranked returns everyone's standing but for the rank, in the order of [ledger.players].
func (s *state) unranked() []Standing {
	weights, total := s.weights()
	pot := Pot(s.fullChest())
	rows := make([]Standing, 0, len(weights))
	for p, a := range s.players {
		row := Standing{Player: p, Sigils: a.standing, Weight: weights[len(rows)], Spent: a.spent, Earned: a.claimed + s.pending(a)}
		row.Share = mulDiv(pot, int64(row.Weight), int64(max(total, 1)))
		row.Net = a.balance + s.pending(a) + s.pool.worth(a.tokens) - a.brought
		if s.settlement == nil {
			row.Net += row.Share
		}
		rows = append(rows, row)
	}
	return rows
}

// standings returns everyone, best first.
func (s *state) standings() []Standing {
	rows := s.unranked()
	slices.SortFunc(rows, func(a, b Standing) int { return cmp.Or(cmp.Compare(b.Net, a.Net), cmp.Compare(a.Player, b.Player)) })
	for i := range rows {
		if rows[i].Rank = i + 1; i > 0 && rows[i].Net == rows[i-1].Net {
			rows[i].Rank = rows[i-1].Rank
		}
	}
	return rows
}

// leaders returns the first rows, and the first people as well, whom a simulated crowd would otherwise hide.
func leaders(rows []Standing) []Standing {
	const shown = 20
	kept, people := []Standing{}, 0
	for i, row := range rows {
		if row.Player >= 0 {
			people++
		}
		if i < shown || row.Player >= 0 && people <= shown {
			kept = append(kept, row)
		}
	}
	return kept
}

// settle pays out the pot and all pending tribute. What stays in the chest opens the next season.
func (s *state) settle() {
	end := Settlement{Key: s.key}
	for _, row := range s.unranked() {
		a := s.account(row.Player)
		s.claim(a)
		a.balance += row.Share
		s.chest -= row.Share
		end.Paid += row.Share
		if a.bought > 0 {
			end.Planters++
			if row.Net < 0 {
				end.Losers++
			}
		}
	}
	end.Carried, end.Returned = s.chest, end.Paid+s.totals.Tribute
	s.settlement = &end
}
