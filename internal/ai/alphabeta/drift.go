package alphabeta

import "github.com/tabletope/tabletope/internal/ai/search"

// A position has the sketches that its game gives it, and one of the last two moves.
const sketches = 4

// drift records by how much searches have ended above the evaluation, for the side to
// move, in positions that share a sketch. What it misjudged once it is apt to misjudge again.
type drift [sketches][Slots]int16

// driftAt sketches the position at ply, and returns what to add to its evaluation.
func (s *searcher) driftAt(ply int) int {
	const meritOfHundredth = 300 // of the game's Swing
	f, parts, sum := &s.frames[ply], s.Sketch(), 0
	f.sketch = [sketches]uint16{parts[0], parts[1], parts[2], s.leadAt(ply).own + f.via}
	mover := uint16(s.ToMove())
	for i, hash := range f.sketch {
		f.sketch[i] = (hash<<1 | mover) % Slots
		sum += int(s.history.drift[i][f.sketch[i]])
	}
	return s.margin(sum / meritOfHundredth)
}

// learnDrift takes in the outcome at ply, unless a capture made it or its bound leaves the guess possible.
func (s *searcher) learnDrift(o *outcome, depth, ply int) {
	const meritOfSwing = 400
	f := &s.frames[ply]
	if !s.refined || f.inCheck || o.captures || search.Decisive(o.score) || !o.bound.Settles(o.score, f.guess, f.guess) {
		return
	}
	amount := max(-maxMerit/4, min((o.score-f.guess)*depth*meritOfSwing/s.game.Swing, maxMerit/4))
	for i, hash := range f.sketch {
		fade(&s.history.drift[i][hash], amount)
	}
}
