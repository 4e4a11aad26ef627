package alphabeta

const (
	maxMerit       = 1 << 14 // the bound of each of a move's three merits
	meritOfPromise = 48
)

// history records how often each quiet move has refuted a position: at all, and
// as a sequel to each of the two moves before it. There are far more pairs of
// slots than ever occur, so sequels share one small table by hashing.
type history struct {
	alone  [Slots]int16
	sequel [1 << 16]int16
}

// lead is where the sequels of the last two moves begin in the table.
type lead struct{ last, own uint16 }

func (s *searcher) leadAt(ply int) lead {
	const spread, apart = 40503, 12345 // the first is 1<<16 over the golden ratio
	return lead{s.frames[ply].via * spread, s.frames[max(ply-1, 0)].via*spread + apart}
}

func (h *history) merit(after lead, slot uint16) int32 {
	return int32(h.alone[slot%Slots]) + int32(h.sequel[after.last+slot]) + int32(h.sequel[after.own+slot])
}

func (h *history) add(after lead, slot uint16, amount int) {
	for _, merit := range [...]*int16{&h.alone[slot%Slots], &h.sequel[after.last+slot], &h.sequel[after.own+slot]} {
		fade(merit, amount)
	}
}

// fade adds to a merit. The nearer that is to its bound the less it moves that way, so old news fades.
func fade(merit *int16, amount int) {
	*merit += int16(amount - int(*merit)*max(amount, -amount)/maxMerit)
}

// reward credits a quiet move that refuted a position, at the expense of those tried before it.
func (s *searcher) reward(m Move, depth, ply int) {
	if m.Gain > 0 {
		return
	}
	f := &s.frames[ply]
	if f.killers[0] != m.Code {
		f.killers = [2]uint32{m.Code, f.killers[0]}
	}
	after, amount := s.leadAt(ply), min(200*depth, maxMerit/8)
	s.history.add(after, m.Slot, amount)
	for _, slot := range f.failures[:f.nFailed] {
		s.history.add(after, slot, -amount)
	}
}
