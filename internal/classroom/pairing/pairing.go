// Package pairing makes one round of a Swiss tournament. It is pure: the same
// entrants and seed give the same pairs.
//
// Its aims, each of which outranks those after it:
//
//  1. An odd one out plays the computer, and is among those who have done so least.
//  2. As few pairs as possible have met before.
//  3. Two who are both owed the same seat twice over do not meet.
//  4. Opponents have similar scores.
//  5. The first seat goes to whoever is owed it more.
package pairing

import (
	"cmp"
	"slices"

	"github.com/tabletope/tabletope/game"
)

// Computer stands for the computer where an entrant's id would.
const Computer = 0

// Entrant is someone to be paired.
type Entrant struct {
	// ID is positive.
	ID    int
	Score float64
	// Games are those played so far, oldest first.
	Games []Game
}

// Game is one that an entrant has played.
type Game struct {
	Opponent int
	Seat     game.Seat
}

// Pair has an id for each seat.
type Pair [2]int

// Round pairs every entrant, the leaders first and the computer's game last.
func Round(entrants []Entrant, seed uint64) []Pair {
	luck := game.SplitMix64(seed)
	ranked := slices.Clone(entrants)
	for i := range ranked {
		j := luck.Below(i + 1)
		ranked[i], ranked[j] = ranked[j], ranked[i]
	}
	slices.SortStableFunc(ranked, func(a, b Entrant) int { return cmp.Compare(b.Score, a.Score) })
	f := newField(ranked)
	waiting := make([]int, len(ranked))
	for i := range waiting {
		waiting[i] = i
	}

	var pairs, last []Pair
	if len(waiting)%2 == 1 {
		odd := f.oddOneOut(waiting)
		waiting, last = without(waiting, odd), []Pair{seat(ranked[odd], Entrant{ID: Computer})}
	}
	for meetings := 0; len(waiting) > 0; meetings++ {
		var made []Pair
		made, waiting = f.pairOff(waiting, meetings)
		pairs = append(pairs, made...)
	}
	return append(pairs, last...)
}

// field is the entrants in order of rank, by which its methods know them.
type field struct {
	ranked []Entrant
	met    [][]int
}

func newField(ranked []Entrant) field {
	f := field{ranked, make([][]int, len(ranked))}
	for a := range ranked {
		for _, b := range ranked {
			f.met[a] = append(f.met[a], ranked[a].meetings(b.ID))
		}
	}
	return f
}

// mostPairs counts the pairs that some can make who have met no more than so often.
func (f field) mostPairs(some []int, meetings int) int {
	return maximumMatching(len(some), func(a, b int) bool { return f.met[some[a]][some[b]] <= meetings })
}

// oddOneOut picks the lowest in rank that the first two aims allow.
func (f field) oddOneOut(all []int) (odd int) {
	turns := func(e Entrant) int { return e.meetings(Computer) }
	fewest := turns(slices.MinFunc(f.ranked, func(a, b Entrant) int { return turns(a) - turns(b) }))
	best := -1
	for _, a := range slices.Backward(all) {
		if turns(f.ranked[a]) > fewest || best == len(all)/2 {
			continue
		}
		if fresh := f.mostPairs(without(all, a), 0); fresh > best {
			odd, best = a, fresh
		}
	}
	return odd
}

// pairOff makes all the pairs it can of those who have met no more than so often.
// From the top, each takes the most fitting opponent that costs the others no pair.
func (f field) pairOff(waiting []int, meetings int) (pairs []Pair, left []int) {
	for wanted := f.mostPairs(waiting, meetings); len(waiting) > 0; {
		a, others := waiting[0], waiting[1:]
		candidates := slices.Clone(others)
		slices.SortStableFunc(candidates, func(b, c int) int { return f.ranked[a].prefers(f.ranked[b], f.ranked[c]) })
		found := slices.IndexFunc(candidates, func(b int) bool {
			return f.met[a][b] <= meetings && f.mostPairs(without(others, b), meetings) == wanted-len(pairs)-1
		})
		if found < 0 {
			waiting, left = others, append(left, a)
			continue
		}
		waiting, pairs = without(others, candidates[found]), append(pairs, seat(f.ranked[a], f.ranked[candidates[found]]))
	}
	return pairs, left
}

func without(some []int, one int) []int {
	return slices.DeleteFunc(slices.Clone(some), func(each int) bool { return each == one })
}

func (e Entrant) meetings(opponent int) (count int) {
	for _, g := range e.Games {
		if g.Opponent == opponent {
			count++
		}
	}
	return count
}

// owed is how many more games the entrant has had in the second seat than in the first.
func (e Entrant) owed() (games int) {
	for _, g := range e.Games {
		games += 2*int(g.Seat) - 1
	}
	return games
}

// claim orders entrants by their right to the first seat: by what they are owed, and then by their last game.
func (e Entrant) claim() int {
	if len(e.Games) == 0 {
		return 0
	}
	return 4*e.owed() + 2*int(e.Games[len(e.Games)-1].Seat) - 1
}

// prefers is negative if b is the more fitting opponent for an entrant who is ranked above both.
func (e Entrant) prefers(b, c Entrant) int {
	const twiceOver = 2
	clash := func(other Entrant) int {
		return max(0, min(e.owed(), other.owed())-twiceOver+1, min(-e.owed(), -other.owed())-twiceOver+1)
	}
	return cmp.Or(cmp.Compare(clash(b), clash(c)), cmp.Compare(c.Score, b.Score), cmp.Compare(e.claim()*b.claim(), e.claim()*c.claim()))
}

func seat(a, b Entrant) Pair {
	if b.claim() > a.claim() {
		a, b = b, a
	}
	return Pair{a.ID, b.ID}
}
