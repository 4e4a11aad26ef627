package critters

// circuit is any table as arithmetic modulo 2 on a block's cells a, b, c and d.
// Each new cell is
//
//	f₀ + a·f₁ + b·(f₂ + a·f₃)
//
// where each f is one of the sixteen functions of c and d. A kernel computes all
// sixteen, and circuit[cell] says which four to take: bits 0 to 3 of a
// function's number are its coefficients of 1, c, d and c·d.
type circuit = [planes][4]uint8

func newCircuit(table Rule) circuit {
	// The Möbius transform turns values into coefficients, of all four cells at once.
	for input := 1; input < len(table); input <<= 1 {
		for term := range table {
			if term&input != 0 {
				table[term] ^= table[term^input]
			}
		}
	}
	var c circuit
	for term, cells := range table {
		for cell := range c {
			c[cell][term&3] |= cells >> cell & 1 << (term >> 2)
		}
	}
	return c
}
