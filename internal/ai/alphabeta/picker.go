package alphabeta

import "slices"

// Moves are tried in order of rank: the table's hint, captures that lose
// nothing, killers, the other quiet moves by their history, and losing captures.
const (
	hintRank    = 1 << 30
	winningRank = 1 << 24
	killerRank  = 1 << 20
	losingRank  = -1 << 24
)

// picker hands out the moves of a position, the likeliest first. It lists the
// quiet ones only when their turn comes, which at most nodes it never does.
type picker struct {
	moves      []Move // those not yet handed out
	quietsOwed bool   // whether the quiet moves have yet to be listed
	advised    bool   // whether the policy is to rank them
	onlyChecks bool   // whether the other quiet moves are of no use
	early      uint32 // a quiet hint that was listed ahead of the others, or 0
	killers    [2]uint32

	failedQuiets, failedCaptures failures
}

// startPicking begins on the captures, and if asked on the quiet moves too, for a search to depth.
// A hint is only ever matched against legal moves, so a false one does no harm.
func (s *searcher) startPicking(ply, depth int, hint uint32, quiets bool) {
	f := &s.frames[ply]
	f.advised = s.policy != nil && depth >= policyDepth
	f.moves, f.quietsOwed, f.onlyChecks, f.early = s.AppendCaptures(f.moves[:0]), quiets, false, 0
	f.failedQuiets.n, f.failedCaptures.n = 0, 0
	for i := range f.moves {
		m := &f.moves[i]
		m.rank = winningRank + 1<<16 + int32(m.Gain)<<6 + int32(m.Promise) + int32(s.history.captures[captureSlot(*m)])
	}
	if ply == 1 && !f.inCheck && s.manner.careless() {
		s.overlook(f)
	}
	if hint == 0 || f.promote(hint) || !f.quietsOwed {
		return
	}
	if !s.refined {
		s.listQuiets(ply)
		f.promote(hint)
	} else if m, legal := s.Quiet(hint); legal {
		m.rank = hintRank
		f.moves, f.early = append(f.moves, m), hint
	}
}

func (p *picker) promote(hint uint32) bool {
	for i := range p.moves {
		if m := &p.moves[i]; m.Code == hint {
			m.rank = hintRank
			return true
		}
	}
	return false
}

func (s *searcher) listQuiets(ply int) {
	f := &s.frames[ply]
	listed := len(f.moves)
	f.moves, f.quietsOwed = s.AppendQuiets(f.moves), false
	if f.early != 0 {
		i := listed + slices.IndexFunc(f.moves[listed:], func(m Move) bool { return m.Code == f.early })
		f.moves = slices.Delete(f.moves, i, i+1)
	}
	if f.onlyChecks {
		f.dropQuiets()
	}
	if s.refined && !f.advised { // a policy sees as much for itself
		s.Heed(f.moves[listed:])
	}
	after := s.leadAt(ply)
	for i := listed; i < len(f.moves); i++ {
		switch m := &f.moves[i]; m.Code {
		case f.killers[0]:
			m.rank = killerRank + 1
		case f.killers[1]:
			m.rank = killerRank
		default:
			m.rank = s.history.merit(after, m.Slot) + int32(m.Promise)*meritOfPromise
		}
	}
	if f.advised && len(f.moves) > listed {
		s.advise(f.moves[listed:], ply)
	}
}

// pick returns the next move, or false when there are no more.
func (s *searcher) pick(ply int) (Move, bool) {
	f := &s.frames[ply]
	for {
		best, rank := f.highest()
		switch {
		case rank < winningRank && f.quietsOwed:
			s.listQuiets(ply)
		case best < 0:
			return Move{}, false
		case rank >= winningRank && rank < hintRank && s.Loses(f.moves[best], 0):
			f.moves[best].rank += losingRank - winningRank
		default:
			m, last := f.moves[best], len(f.moves)-1
			f.moves[best] = f.moves[last]
			f.moves = f.moves[:last]
			return m, true
		}
	}
}

// highest returns the first of the moves of the highest rank, or -1.
func (p *picker) highest() (index int, rank int32) {
	top := int64(2*losingRank) << 32
	for i := range p.moves {
		lead := int64(p.moves[i].rank)<<32 + int64(^uint32(i)) - top
		top += lead &^ (lead >> 63) // max, which the compiler would make a branch here
	}
	return int(^int32(top)), int32(top >> 32)
}

// dropQuiets gives up on the quiet moves that are left, but for checks.
func (p *picker) dropQuiets() {
	kept := p.moves[:0]
	for i := range p.moves {
		if m := &p.moves[i]; m.Gain > 0 || m.Checks {
			kept = append(kept, *m)
		}
	}
	p.moves = kept
}

func (p *picker) stopPicking() { p.moves, p.quietsOwed = p.moves[:0], false }

// failed notes a move that did not refute the position.
func (p *picker) failed(m Move) {
	if m.Gain > 0 {
		p.failedCaptures.add(captureSlot(m))
	} else {
		p.failedQuiets.add(m.Slot)
	}
}
