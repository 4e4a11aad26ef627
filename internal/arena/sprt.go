package arena

import "math"

// Verdict is the state of an [SPRT].
type Verdict string

// The verdicts.
const (
	Undecided Verdict = "undecided"
	// Passed accepts that the first entrant is Elo1 stronger, and Failed that it is only Elo0.
	Passed Verdict = "passed"
	Failed Verdict = "failed"
)

// SPRT is a sequential probability ratio test on the games of one pairing.
// Its samples are the pairs of games with one seed, whose results are not independent.
type SPRT struct {
	Elo0 float64 `json:"elo0"`
	Elo1 float64 `json:"elo1"`
	// Alpha is the chance to pass at Elo0, and Beta that to fail at Elo1.
	Alpha float64 `json:"alpha"`
	Beta  float64 `json:"beta"`
	// Pairs counts them by the half points that the first entrant took.
	Pairs [5]int `json:"pairs"`

	// waiting holds the half points of each pair that has had one game.
	waiting map[int]int
}

// Add counts a game.
func (s *SPRT) Add(played *Game) {
	points := 1
	if played.Winner != Drawn {
		points = 2 - 2*played.Sides[played.Winner]
	}
	pair := played.Number / 2
	if earlier, found := s.waiting[pair]; found {
		s.Pairs[earlier+points]++
		delete(s.waiting, pair)
		return
	}
	if s.waiting == nil {
		s.waiting = map[int]int{}
	}
	s.waiting[pair] = points
}

// Bounds returns the values of [SPRT.LLR] at which the test fails and passes.
func (s *SPRT) Bounds() (lower, upper float64) {
	return math.Log(s.Beta / (1 - s.Alpha)), math.Log((1 - s.Beta) / s.Alpha)
}

// Verdict says whether the games so far decide the test.
func (s *SPRT) Verdict() Verdict {
	lower, upper := s.Bounds()
	switch llr := s.LLR(); {
	case llr >= upper:
		return Passed
	case llr <= lower:
		return Failed
	}
	return Undecided
}

// LLR returns the log of how much likelier the pairs are at Elo1 than at Elo0.
func (s *SPRT) LLR() float64 { return s.logLikelihood(s.Elo1) - s.logLikelihood(s.Elo0) }

// logLikelihood is, but for a constant, that of the likeliest distribution of
// pairs whose mean is the score at elo. That weighs each count by
// 1/(1+λ·(score-mean)), for the λ at which the sum of the logs is greatest.
// Unlike the normal approximation, it is not swayed by a few equal results.
func (s *SPRT) logLikelihood(elo float64) float64 {
	mean := logistic(elo / eloPerLogOdds)
	sum := func(term func(excess float64) float64) (total float64) {
		for points, count := range s.Pairs {
			if count > 0 {
				total += float64(count) * term(float64(points)/4-mean)
			}
		}
		return total
	}
	low, high := -1/(1-mean), 1/mean // beyond these, a weight would be negative
	for range 40 {
		if middle := (low + high) / 2; sum(func(excess float64) float64 { return excess / (1 + middle*excess) }) > 0 {
			low = middle
		} else {
			high = middle
		}
	}
	return -sum(func(excess float64) float64 { return math.Log1p((low + high) / 2 * excess) })
}
