package critters

// pass replaces a column of blocks. The even cut's lie in one strip, which is
// both left and right. The odd cut's lie between two, whose new words keep only
// the bits in keepLeft and keepRight.
type pass func(left, right []uint64, keepLeft, keepRight uint64, c *circuit)

const keepAll = ^uint64(0)

// passes is all that a rule needs of a processor.
type passes struct {
	even, odd pass
	// seam is odd from the last strip to the first, whose columns are a bit higher.
	seam pass
}

// kernel runs Critters by its own eleven operations, and any rule by a [circuit].
type kernel struct {
	name              string
	critters, general passes
}

// kernels lists those that this processor can run, the fastest last.
var kernels = append([]kernel{{
	"go",
	passes{crittersEven, crittersOdd, crittersSeam},
	passes{generalEven, generalOdd, generalSeam},
}}, vectorKernels()...)

// Kernel names the code that steps boards on this processor: "go", "avx2" or "avx512".
func Kernel() string { return kernels[len(kernels)-1].name }

func (b *Board) use(k *kernel) {
	if b.rule == crittersRule {
		b.passes = &k.critters // each of its ticks undoes itself
		return
	}
	b.passes = &k.general
	for parity := range 2 {
		table := b.rule.Display(parity)
		b.circuits[0][parity], b.circuits[1][parity] = newCircuit(table), newCircuit(table.Inverse())
	}
}
