package pairing

import (
	"math"
	"slices"
	"testing"

	"github.com/tabletope/tabletope/game"
)

// tournament plays rounds with random results, in each of which a pupil is absent once in so often, or for 0 never.
func tournament(size, rounds, absence int, seed uint64, each func(present []Entrant, pairs []Pair)) []Entrant {
	luck, all := game.SplitMix64(seed), make([]Entrant, size+1)
	for id := range all {
		all[id].ID = id
	}
	for range rounds {
		present := slices.DeleteFunc(slices.Clone(all[1:]), func(Entrant) bool { return absence > 0 && luck.Below(absence) == 0 })
		pairs := Round(present, luck.Uint64())
		each(present, pairs)
		for _, pair := range pairs {
			first := float64(luck.Below(3)) / 2
			for seat, id := range pair {
				all[id].Score += []float64{first, 1 - first}[seat]
				all[id].Games = append(all[id].Games, Game{pair[1-seat], game.Seat(seat)})
			}
		}
	}
	return all[1:]
}

func byID(entrants []Entrant) map[int]Entrant {
	found := map[int]Entrant{}
	for _, e := range entrants {
		found[e.ID] = e
	}
	return found
}

// fewestRepeats tries every pairing. An odd one out must have had the computer just so often.
func fewestRepeats(left []Entrant, computerTurns int) int {
	if len(left) == 0 {
		return 0
	}
	fewest, first, others := math.MaxInt32, left[0], left[1:]
	if len(left)%2 == 1 && first.meetings(Computer) == computerTurns {
		fewest = fewestRepeats(others, computerTurns)
	}
	for i, other := range others {
		fewest = min(fewest, min(1, first.meetings(other.ID))+fewestRepeats(slices.Delete(slices.Clone(others), i, i+1), computerTurns))
	}
	return fewest
}

func TestEveryoneIsPairedWithAsFewRepeatsAsAnyPairingHas(t *testing.T) {
	for seed := range uint64(120) {
		tournament(1+int(seed%10), 12, 6*int(seed/10%2), seed, func(present []Entrant, pairs []Pair) {
			entrants, least, repeats := byID(present), math.MaxInt, 0
			var seated, wanted []int
			for _, e := range present {
				least, wanted = min(least, e.meetings(Computer)), append(wanted, e.ID)
			}
			if len(present)%2 == 1 {
				wanted = slices.Insert(wanted, 0, Computer)
			}
			for _, pair := range pairs {
				seated = append(seated, pair[:]...)
				if entrants[pair[0]].owed() < entrants[pair[1]].owed() {
					t.Errorf("seed %d: in %v the second is owed the first seat more", seed, pair)
				}
				pupil, other := entrants[max(pair[0], pair[1])], min(pair[0], pair[1])
				if other != Computer {
					repeats += min(1, pupil.meetings(other))
				} else if pupil.meetings(Computer) != least {
					t.Errorf("seed %d: %d has the computer again before another", seed, pupil.ID)
				}
			}
			if slices.Sort(seated); !slices.Equal(seated, wanted) {
				t.Errorf("seed %d: %v are paired as %v", seed, wanted, pairs)
			}
			if fewest := fewestRepeats(present, least); repeats != fewest {
				t.Errorf("seed %d: %v has %d repeats, and %d would do", seed, pairs, repeats, fewest)
			}
		})
	}
}

func TestAClassOf31MeetsNobodyTwiceAndSharesTheFirstMove(t *testing.T) {
	for seed := range uint64(10) {
		for _, e := range tournament(31, 9, 0, seed, func([]Entrant, []Pair) {}) {
			if slices.ContainsFunc(e.Games, func(g Game) bool { return e.meetings(g.Opponent) > 1 }) || max(e.owed(), -e.owed()) > 2 {
				t.Errorf("seed %d: %d has played %v", seed, e.ID, e.Games)
			}
		}
	}
}

func TestEqualsMeetAndTheLastPlaysTheComputer(t *testing.T) {
	entrants := []Entrant{{ID: 1, Score: 1}, {ID: 2, Score: 3}, {ID: 3}, {ID: 4, Score: 1.5}, {ID: 5, Score: 2.5}}
	if got, want := Round(entrants, 1), []Pair{{2, 5}, {4, 1}, {3, Computer}}; !slices.Equal(got, want) {
		t.Errorf("pairs = %v, want %v", got, want)
	}
}

func TestTheLeadersPartSoThatTheLastNeedNotMeetAgain(t *testing.T) {
	entrants := []Entrant{{ID: 1, Score: 3}, {ID: 2, Score: 2}, {3, 1, []Game{{4, 0}}}, {4, 0, []Game{{3, 1}}}}
	if got, want := Round(entrants, 1), []Pair{{1, 3}, {4, 2}}; !slices.Equal(got, want) {
		t.Errorf("pairs = %v, want %v", got, want)
	}
}

func TestTheSeedAloneDecidesAmongEquals(t *testing.T) {
	entrants := tournament(30, 0, 0, 0, nil)
	if first := Round(entrants, 1); !slices.Equal(first, Round(entrants, 1)) || slices.Equal(first, Round(entrants, 2)) {
		t.Errorf("seed 1 gives %v, then %v; seed 2 gives %v", first, Round(entrants, 1), Round(entrants, 2))
	}
}

func TestMaximumMatchingAgreesWithTryingEveryOne(t *testing.T) {
	luck := game.SplitMix64(1)
	for range 300 {
		// Sparse graphs have the long odd cycles. Two who have met are not joined.
		entrants := tournament(10, 0, 0, 0, nil)
		for a := range entrants {
			for b := range a {
				if luck.Below(4) > 0 {
					entrants[a].Games, entrants[b].Games = append(entrants[a].Games, Game{b + 1, 0}), append(entrants[b].Games, Game{a + 1, 1})
				}
			}
		}
		got := maximumMatching(10, func(a, b int) bool { return entrants[a].meetings(b+1) == 0 })
		if want := 5 - fewestRepeats(entrants, 0); got != want {
			t.Fatalf("%d pairs, want %d, among %v", got, want, entrants)
		}
	}
}

func BenchmarkTheLastRoundOfTheLargestClass(b *testing.B) {
	entrants := tournament(99, 49, 0, 1, func([]Entrant, []Pair) {})
	for b.Loop() {
		Round(entrants, 1)
	}
}
