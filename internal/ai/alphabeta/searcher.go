package alphabeta

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/ai/policy"
	"github.com/tabletope/tabletope/internal/ai/search"
)

// MaxDepth is the depth of the last iteration.
const MaxDepth = 64

// A line may run past the depth of its iteration. The first of these added plies
// may go to any check that is worth a look, and the next to captures. The last
// are only for answering checks, so only checks that answer checks use them up.
const (
	addedForChecks   = 5
	addedForCaptures = 12
	maxAdded         = 16
	maxPly           = MaxDepth + maxAdded
)

// searcher is one thread of a search.
type searcher struct {
	Position
	search.Meter
	game   *Game
	table  table
	manner manner
	policy *policy.Policy // nil for none
	// exhaustive turns off all that could make the result differ from minimax.
	exhaustive bool
	// refined turns on the finer guesses, such as those of refine.go. The trainers do without them, so that tuning them outdates no file.
	refined bool
	// abandoned is set when a chain of checks outruns maxAdded, and voids the iteration.
	abandoned bool
	history   *history
	frames    [maxPly + 1]frame
	// Buffers for the policy.
	features []policy.Feature
	opinions []int
}

// frame is the search's knowledge of the position at one ply of the present line.
type frame struct {
	picker
	via     uint16    // the slot of the move that led here
	quiet   bool      // whether that was a move with no Gain
	gain    int       // its Gain
	doomed  bool      // whether some move is expected to refute the position
	passed  bool      // whether a pass did
	recent  [2]uint32 // the last two moves
	added   int       // plies of the line that the depth did not pay for
	inCheck bool
	// plain is the evaluation, and guess the same with its drift. In check they are noGuess, as plain is for a rough guess.
	plain, guess int
	sketch       [sketches]uint16
	reduced      int // the plies taken from the move that led here
	// barred is a move to leave out, while the search asks whether any other will do.
	barred uint32
	// urged is the plies to add for the first move.
	urged int
	// forcing is whether the table's move is a capture.
	forcing bool
	// echo is a hash of the repetitions so far. It is part of the key in the table,
	// since a position is not worth the same when a draw is one repetition nearer.
	echo uint64
	key  uint64
	// repeats counts the positions since the root that had occurred before.
	repeats int
	// byRepetition marks a score that rests on a repetition, and so on the way here.
	byRepetition bool
	line         []uint32 // the best play from here
}

const noGuess = -search.Infinity

// halted reports whether the iteration is over, which makes void any score that is being returned.
func (s *searcher) halted() bool { return s.Stopped || s.abandoned }

// play makes a move at ply, or reports that the search must stop.
func (s *searcher) play(m Move, ply, added int) bool {
	if !s.Spend() {
		return false
	}
	s.Make(m.Code)
	s.arrive(ply+1, m, added)
	return true
}

// arrive fills in the frame of a position that has just been reached, by the zero Move after a pass.
func (s *searcher) arrive(ply int, via Move, added int) {
	from, f := &s.frames[ply-1], &s.frames[ply]
	f.via, f.passed, f.added, f.inCheck = via.Slot, false, from.added+added, s.InCheck()
	f.reduced, f.gain = 0, int(via.Gain)
	f.quiet, f.doomed = via.Code != 0 && via.Gain == 0, !from.doomed
	f.recent = [2]uint32{from.recent[1], via.Code}
	f.key, f.echo, f.repeats = s.Key(), from.echo, from.repeats
	if s.Repeats() > 0 {
		f.echo += scramble(f.key)
		f.repeats++
	}
	f.key ^= f.echo
	s.table.prefetch(f.key)
}

// echoOf returns the echo at the root of a search.
func echoOf(p Position) (echo uint64) {
	p = p.Fork()
	for range p.Plies() {
		if p.Repeats() > 0 {
			echo = scramble(echo ^ p.Key())
		}
		p.Unmake()
	}
	return echo
}

func scramble(x uint64) uint64 {
	random := game.SplitMix64(x)
	return random.Uint64()
}

// ending begins the work on every node, leaves included. It returns the score
// of a position in which the game is over, judged as the rules judge it.
func (s *searcher) ending(ply int) (score int, over bool) {
	f := &s.frames[ply]
	f.line, f.byRepetition = f.line[:0], false
	if !s.HasMove() {
		if f.inCheck || s.game.StalemateLoses {
			return -search.WinAt(ply), true
		}
		return 0, true
	}
	winner, over := s.Adjudicate()
	if !over {
		return 0, false
	}
	f.byRepetition = s.Repeats() > 0
	switch winner {
	case game.NoSeat:
		return 0, true
	case s.ToMove():
		return search.WinAt(ply), true
	}
	return -search.WinAt(ply), true
}

// guessAt fills in the guesses of a frame.
func (s *searcher) guessAt(ply int, known entry) {
	f := &s.frames[ply]
	f.plain = s.evaluation(f, known)
	if f.guess = f.plain; s.refined && !f.inCheck {
		f.guess += s.driftAt(ply)
	}
}

// evaluation evaluates a position, unless the table has done so.
func (s *searcher) evaluation(f *frame, known entry) int {
	switch {
	case f.inCheck:
		return noGuess
	case known.found() && known.guess != noGuess:
		return known.guess
	}
	guess := max(-search.MaxGuess, min(s.Evaluate(), search.MaxGuess))
	if f.repeats > 0 && !s.exhaustive {
		// Each repetition wears down a lead, so that the side ahead does not go round in circles.
		wear := f.repeats * s.game.Swing / 4
		guess -= max(-wear, min(guess, wear))
	}
	return guess
}

// recall returns the score in an entry, and whether that settles a node.
func (s *searcher) recall(known entry, alpha, beta, depth, ply int) (score int, settled bool) {
	if known.depth() < depth || beta-alpha > 1 || s.exhaustive && (known.depth() > depth || depth == 0) {
		return 0, false
	}
	score = search.Postpone(known.score(), ply)
	return score, known.bound().Settles(score, alpha, beta)
}

// remember stores a result, with a forced win's length counted from its own position.
func (s *searcher) remember(move uint32, score, depth, ply int, b search.Bound) {
	f := &s.frames[ply]
	if f.byRepetition {
		b = 0
	}
	s.table.store(f.key, newEntry(move, search.Postpone(score, -ply), f.plain, depth, b))
}

// outcome gathers the scores of a node's moves.
type outcome struct {
	alpha, beta int
	score       int
	move        uint32
	bound       search.Bound
	captures    bool // whether the best move has a Gain
}

// weigh takes in the score of the move just searched from ply, and reports whether it refutes the position.
func (s *searcher) weigh(o *outcome, code uint32, score, ply int) bool {
	f, next := &s.frames[ply], &s.frames[ply+1]
	f.byRepetition = next.byRepetition || f.byRepetition && score < o.beta // a refutation stands by itself
	o.score = max(o.score, score)
	if score <= o.alpha {
		return false
	}
	f.line = append(append(f.line[:0], code), next.line...)
	o.alpha, o.move, o.bound = score, code, search.Exact
	if score >= o.beta {
		o.bound = search.AtLeast
	}
	return score >= o.beta
}
