// Command kernels writes the assembly of package critters, for AVX2 and AVX-512
// from one description. It is a module of its own so that nothing else depends
// on avo. Run "go generate" in its folder.
package main

//go:generate go run . -pkg critters -out ../../critters/passes_amd64.s -stubs ../../critters/passes_amd64.go
//go:generate sh -c "sha256sum *.go go.mod ../../critters/passes_amd64.* >generated.sha256"

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// These follow critters/layout.go.
const (
	topLeft = iota
	topRight
	bottomLeft
	bottomRight

	wordBytes    = 8
	paddingBytes = 64
)

// cut names one of a kernel's three passes.
type cut string

const (
	even cut = "Even"
	odd  cut = "Odd"
	seam cut = "Seam"
)

// rule emits what goes before a pass's loop, and returns what gives the new
// cells of a vector of blocks.
type rule func(*compiler, cut) func(a, b, c, d *node) []*node

func main() {
	build.ConstraintExpr("!purego")
	for _, set := range []instructionSet{avx2, avx512} {
		for _, cut := range []cut{even, odd, seam} {
			writePass("critters", critters, cut, set)
			writePass("general", general, cut, set)
		}
	}
	build.Generate()
}

// critters is evenBlock and oddBlock.
func critters(_ *compiler, cut cut) func(a, b, c, d *node) []*node {
	return func(a, b, c, d *node) []*node {
		one := a.or(d).xor(b.or(c))
		if cut != even {
			one = a.and(d).xor(b.and(c))
		}
		ad, bc := one.andNot(b.xor(c)), one.andNot(a.xor(d))
		return []*node{d.xor(ad), c.xor(bc), b.xor(bc), a.xor(ad)}
	}
}

// general is applyCircuit. It keeps the sixteen functions of c and d on the stack.
func general(comp *compiler, _ cut) func(a, b, c, d *node) []*node {
	circuit := build.Load(build.Param("c"), build.GP64())
	functions := build.GP64()
	build.LEAQ(build.AllocLocal(17*comp.bytes).Offset(comp.bytes-1), functions)
	build.ANDQ(operand.I8(-comp.bytes), functions)
	store := func(i int, v operand.Op) { comp.move(v, operand.Mem{Base: functions, Disp: i * comp.bytes}) }

	allOnes := build.GP64()
	build.MOVQ(operand.I32(-1), allOnes)
	one := broadcast(comp, allOnes)
	comp.compile([]*node{one.xor(one), one}, store)

	return func(a, b, c, d *node) []*node {
		var varying []*node
		for _, f := range []*node{c, d, c.xor(d), c.and(d), c.andNot(d), d.andNot(c), c.or(d)} {
			varying = append(varying, f, f.xor(one))
		}
		comp.compile(varying, func(i int, v operand.Op) { store(2+i, v) })

		cells := make([]*node, 4)
		for cell := range cells {
			f := func(term int) *node {
				return comp.fetched(func() operand.Mem {
					which := build.GP64()
					build.MOVBQZX(operand.Mem{Base: circuit, Disp: 4*cell + term}, which)
					build.SHLQ(operand.U8(2+comp.bytes/64), which)
					return operand.Mem{Base: functions, Index: which, Scale: 8}
				})
			}
			cells[cell] = f(0).xor(a.and(f(1))).xor(b.and(f(2).xor(a.and(f(3)))))
		}
		return cells
	}
}

func broadcast(comp *compiler, word reg.Register) *node {
	low, v := build.XMM(), comp.register()
	build.VMOVQ(word, low)
	build.VPBROADCASTQ(low, v)
	return comp.held(v)
}

// writePass writes a function of the type pass.
func writePass(name string, rule rule, cut cut, set instructionSet) {
	build.TEXT(name+string(cut)+set.name, 0, "func(left, right []uint64, keepLeft, keepRight uint64, c *[4][4]uint8)")
	build.Pragma("noescape")
	comp := newCompiler(set)
	corners, end := locateCorners(cut)
	var keep [2]*node
	if cut != even {
		keep[0] = broadcast(comp, build.Load(build.Param("keepLeft"), build.GP64()))
		keep[1] = broadcast(comp, build.Load(build.Param("keepRight"), build.GP64()))
	}
	replace := rule(comp, cut)
	at := build.GP64()
	build.XORQ(at, at)

	build.Label("blocks")
	address := func(corner int) operand.Mem { return operand.Mem{Base: corners[corner], Index: at, Scale: 1} }
	shifted := func(corner int) bool { return cut == seam && corner&1 == 1 }
	var old [4]*node
	for corner := range old {
		v := comp.copyOf(address(corner))
		if shifted(corner) {
			v = set.rotate(v, 63)
		}
		old[corner] = comp.held(v)
	}
	cells := replace(old[0], old[1], old[2], old[3])
	for corner, cell := range cells {
		if cut != even && !shifted(corner) {
			cells[corner] = cell.and(keep[corner&1])
		}
	}
	comp.compile(cells, func(corner int, v operand.Op) {
		if shifted(corner) {
			v = comp.value(comp.held(set.rotate(v, 1)).and(keep[1]))
		}
		set.move(v, address(corner))
	})
	build.ADDQ(operand.U8(set.bytes), at)
	build.CMPQ(at, end)
	build.JB(operand.LabelRef("blocks"))
	build.VZEROUPPER()
	build.RET()
}

// locateCorners is evenCorners and oddCorners: it returns where the blocks' four
// corners start, and how many bytes each takes.
func locateCorners(cut cut) (corners [4]reg.Register, length reg.Register) {
	left := build.Load(build.Param("left").Base(), build.GP64())
	right := build.Load(build.Param("right").Base(), build.GP64())
	stride := build.Load(build.Param("left").Len(), build.GP64())
	build.ADDQ(stride, stride) // a quarter of the words, in bytes
	word := func(strip reg.Register, plane, row int) reg.Register {
		start := build.GP64()
		build.IMUL3Q(operand.U8(plane), stride, start)
		build.LEAQ(operand.Mem{Base: strip, Index: start, Scale: 1, Disp: row * wordBytes}, start)
		return start
	}
	if cut == even {
		corners = [4]reg.Register{left, word(right, topRight, 0), word(left, bottomLeft, 0), word(right, bottomRight, 0)}
	} else {
		corners = [4]reg.Register{word(left, bottomRight, 0), word(right, bottomLeft, 0), word(left, topRight, 1), word(right, topLeft, 1)}
	}
	build.SUBQ(operand.U8(paddingBytes), stride)
	return corners, stride
}
