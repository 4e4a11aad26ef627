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
	// captures is the same record for moves with a Gain, by captureSlot.
	captures [Slots]int16
	drift
}

func captureSlot(m Move) uint16 { return (m.Slot + uint16(m.Gain)*spread) % Slots }

// spread is 1<<16 over the golden ratio.
const spread = 40503

// lead is where the sequels of the last two moves begin in the table.
type lead struct{ last, own uint16 }

func (s *searcher) leadAt(ply int) lead {
	const apart = 12345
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

// credit is what a refutation at some depth adds to a merit.
func credit(depth int) int { return min(200*depth, maxMerit/8) }

// reward credits a move that refuted a position, at the expense of those tried before it.
// A capture is tried before the quiet moves whatever their worth, so it costs them nothing.
func (s *searcher) reward(m Move, depth, ply int) {
	f, amount := &s.frames[ply], credit(depth)
	if s.refined {
		for _, slot := range f.failedCaptures.all() {
			fade(&s.history.captures[slot], -amount)
		}
		if m.Gain > 0 {
			fade(&s.history.captures[captureSlot(m)], amount)
		}
	}
	if m.Gain > 0 {
		return
	}
	if f.killers[0] != m.Code {
		f.killers = [2]uint32{m.Code, f.killers[0]}
	}
	after := s.leadAt(ply)
	s.history.add(after, m.Slot, amount)
	for _, slot := range f.failedQuiets.all() {
		s.history.add(after, slot, -amount)
	}
}

// failures holds the slots of the first moves that did not refute a position.
type failures struct {
	slots [24]uint16
	n     int
}

func (f *failures) all() []uint16 { return f.slots[:f.n] }

func (f *failures) add(slot uint16) {
	if f.n < len(f.slots) {
		f.slots[f.n] = slot
		f.n++
	}
}
