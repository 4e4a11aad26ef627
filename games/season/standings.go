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

// standings returns everyone's standing but for the rank, in the order of [ledger.players].
func (s *state) standings() []Standing {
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

// ranked returns one of the rows with its rank among them.
func ranked(rows []Standing, row Standing) Standing {
	row.Rank = 1
	for i := range rows {
		if rows[i].Net > row.Net {
			row.Rank++
		}
	}
	return row
}

func byNet(a, b Standing) int {
	return cmp.Or(cmp.Compare(b.Net, a.Net), cmp.Compare(a.Player, b.Player))
}

// best returns the first few rows in order. Every view needs them, and sorting all would be most of its cost.
func best(rows []Standing) []Standing {
	const shown = 20
	kept := make([]Standing, 0, shown+1)
	for _, row := range rows {
		if len(kept) < shown || row.Net > kept[shown-1].Net {
			at, _ := slices.BinarySearchFunc(kept, row, byNet)
			kept = slices.Insert(kept, at, row)[:min(len(kept)+1, shown)]
		}
	}
	return kept
}

// leaders returns the best players, and the best people as well, whom a simulated crowd would otherwise hide.
func (s *state) leaders(rows []Standing) []Standing {
	kept := best(rows)
	if len(s.simulated) > 0 {
		kept = append(kept, best(rows[len(s.simulated):])...)
		slices.SortFunc(kept, byNet)
		kept = slices.Compact(kept)
	}
	for i := range kept {
		kept[i] = ranked(rows, kept[i])
	}
	return kept
}

// settle pays out the pot and all pending tribute. What stays in the chest opens the next season.
func (s *state) settle() {
	end := Settlement{Key: s.key}
	for _, row := range s.standings() {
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
