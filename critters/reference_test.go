package critters

// reference is the rule as it is stated: raw cells, a byte each, and the table.
// It shares no code with the kernels.
type reference struct {
	width, height, generation int
	edge                      Edge
	table                     Rule
	raw                       []byte
}

func newReference(b *Board) *reference {
	r := &reference{b.width, b.height, b.generation, b.edge, b.rule, make([]byte, b.width*b.height)}
	for i := range r.raw {
		if r.raw[i] = r.empty(); b.Get(i/r.width, i%r.width) {
			r.raw[i] ^= 1
		}
	}
	return r
}

// empty returns the raw cell that is displayed as empty.
func (r *reference) empty() byte { return r.table[0] & byte(r.generation) & 1 }

func (r *reference) live(y, x int) bool { return r.raw[y*r.width+x] != r.empty() }

func (r *reference) step(n int) {
	for ; n > 0; n-- {
		r.replaceBlocks(&r.table)
		if r.generation++; r.edge == Frame {
			r.emptyFrame()
		}
	}
	var inverse Rule
	for from, to := range r.table {
		inverse[to] = uint8(from)
	}
	for ; n < 0; n++ {
		r.generation--
		r.replaceBlocks(&inverse)
	}
}

func (r *reference) row(y int) []byte { return r.raw[y%r.height*r.width:][:r.width] }

// replaceBlocks is also the benchmarks' baseline, so it wraps outside its inner loop.
func (r *reference) replaceBlocks(table *Rule) {
	cut := r.generation & 1
	for y := cut; y < r.height; y += 2 {
		top, bottom := r.row(y), r.row(y+1)
		replace := func(left, right int) {
			block := table[(top[left]|top[right]<<1|bottom[left]<<2|bottom[right]<<3)&15]
			top[left], top[right], bottom[left], bottom[right] = block&1, block>>1&1, block>>2&1, block>>3
		}
		for x := cut; x+1 < len(top); x += 2 {
			replace(x, x+1)
		}
		if cut == 1 {
			replace(len(top)-1, 0)
		}
	}
}

func (r *reference) emptyFrame() {
	empty := r.empty()
	for y := range r.height {
		row := r.row(y)
		row[0], row[1], row[r.width-2], row[r.width-1] = empty, empty, empty, empty
		if y < 2 || y >= r.height-2 {
			for x := range row {
				row[x] = empty
			}
		}
	}
}
