package main

import (
	"slices"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// instructionSet is all that differs between the two widths.
type instructionSet struct {
	name     string
	bytes    int
	register func() reg.VecVirtual
	move     func(from, to operand.Op)
	gates    map[gate]func(...operand.Op)
	// rotate turns each word left.
	rotate func(v operand.Op, bits int) reg.VecVirtual
	// ternary says that one instruction computes any function of three vectors.
	ternary bool
}

var avx2 = instructionSet{
	name: "AVX2", bytes: 32, register: build.YMM,
	move:  build.VMOVDQU,
	gates: map[gate]func(...operand.Op){and: three(build.VPAND), andNot: three(build.VPANDN), or: three(build.VPOR), xor: three(build.VPXOR)},
	rotate: func(v operand.Op, bits int) reg.VecVirtual {
		high, low := build.YMM(), build.YMM()
		build.VPSLLQ(operand.U8(bits), v, high)
		build.VPSRLQ(operand.U8(64-bits), v, low)
		build.VPOR(high, low, low)
		return low
	},
}

// avx512 uses nothing beyond AVX-512F.
var avx512 = instructionSet{
	name: "AVX512", bytes: 64, register: build.ZMM, ternary: true,
	move:  func(from, to operand.Op) { build.VMOVDQU64(from, to) },
	gates: map[gate]func(...operand.Op){and: build.VPANDQ, andNot: build.VPANDNQ, or: build.VPORQ, xor: build.VPXORQ},
	rotate: func(v operand.Op, bits int) reg.VecVirtual {
		turned := build.ZMM()
		build.VPROLQ(operand.U8(bits), v, turned)
		return turned
	},
}

func three(instruction func(x, y, result operand.Op)) func(...operand.Op) {
	return func(ops ...operand.Op) { instruction(ops[0], ops[1], ops[2]) }
}

// compiler turns nodes into instructions.
type compiler struct {
	instructionSet
	// values holds the nodes that are in registers.
	values map[*node]operand.Op
	// loads holds the inputs that are fetched when first needed, to spare registers.
	loads map[*node]func() operand.Op
	uses  map[*node]int
}

func newCompiler(set instructionSet) *compiler {
	return &compiler{set, map[*node]operand.Op{}, map[*node]func() operand.Op{}, map[*node]int{}}
}

// held returns an input that is already in a register.
func (c *compiler) held(v operand.Op) *node {
	n := &node{}
	c.values[n] = v
	return n
}

// fetched returns an input that is loaded when it is needed.
func (c *compiler) fetched(address func() operand.Mem) *node {
	n := &node{}
	c.loads[n] = func() operand.Op { return c.copyOf(address()) }
	return n
}

func (c *compiler) copyOf(v operand.Op) reg.VecVirtual {
	r := c.register()
	c.move(v, r)
	return r
}

// compile computes each node in turn, and hands its register to done.
func (c *compiler) compile(results []*node, done func(i int, v operand.Op)) {
	for _, n := range results {
		n.countUses(c.uses)
	}
	for i, n := range results {
		done(i, c.value(n))
	}
}

func (c *compiler) value(n *node) operand.Op {
	if c.values[n] == nil {
		c.values[n] = c.compute(n)
	}
	return c.values[n]
}

func (c *compiler) compute(n *node) operand.Op {
	if n.gate == input {
		return c.loads[n]()
	}
	if operands := n.operands(3, c.uses); c.ternary && len(operands) == 3 {
		// The instruction overwrites its first operand, so put there one that nothing else needs.
		slices.SortStableFunc(operands, func(x, y *node) int { return c.uses[x] - c.uses[y] })
		result, second, third := c.value(operands[0]), c.value(operands[1]), c.value(operands[2])
		if c.uses[operands[0]] > 1 || operands[0].gate == input {
			result = c.copyOf(result)
		}
		build.VPTERNLOGQ(operand.U8(n.truthTable(operands)), third, second, result)
		return result
	}
	x, y, result := c.value(n.x), c.value(n.y), c.register()
	c.gates[n.gate](x, y, result)
	return result
}
