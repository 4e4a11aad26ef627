// Package policy holds the learned policies, which rank the moves of a position at a glance.
//
// A game describes each move by the features that it has, and a policy is a
// weight for each feature. A move's score is the sum, in integers, so that every
// machine and the browser agree on it.
package policy

// Unit is the difference in score that makes one move e times as likely as another.
const Unit = 256

// MaxActions is the longest game that a policy is asked about. A longer one goes on without it.
const MaxActions = 4096

// Feature is the index of a weight.
type Feature = uint16

// Policy never changes, so any number of goroutines may share one.
type Policy struct {
	Weights []int16
}

// Score returns the worth of a move with the given features, of which some may repeat.
func (p *Policy) Score(features []Feature) (score int32) {
	for _, f := range features {
		score += int32(p.Weights[f])
	}
	return score
}
