package critters

import "math/bits"

// evenBlocks returns the corners of a strip's blocks, in reading order.
func evenBlocks(strip []uint64) (a, b, c, d []uint64) {
	stride := len(strip) / planes
	n := stride - vectorWords
	return strip[:n], strip[stride:][:n], strip[2*stride:][:n], strip[3*stride:][:n]
}

// oddBlocks returns the corners of the blocks between two strips. Each is the
// opposite corner of one of the even cut's.
func oddBlocks(left, right []uint64) (a, b, c, d []uint64) {
	stride := len(left) / planes
	n := stride - vectorWords
	return left[3*stride:][:n], right[2*stride:][:n], left[stride+1:][:n], right[1:][:n]
}

// evenFlips says where Critters complements the diagonal a, d and the diagonal
// b, c: both if two cells are live, and if three are, the one that has the gap.
func evenFlips(a, b, c, d uint64) (ad, bc uint64) {
	p, q := a^d, b^c
	two := (p | (a ^ b)) &^ (p ^ q)
	return two | p&b&c, two | q&a&d
}

// oddFlips is evenFlips for the odd cut, which turns a block of one and not of three.
func oddFlips(a, b, c, d uint64) (ad, bc uint64) {
	p, q := a^d, b^c
	two := (p | (a ^ b)) &^ (p ^ q)
	return two | p&^(b|c), two | q&^(a|d)
}

func crittersEven(strip, _ []uint64, _, _ uint64, _ *circuit) {
	as, bs, cs, ds := evenBlocks(strip)
	for i, a := range as {
		b, c, d := bs[i], cs[i], ds[i]
		ad, bc := evenFlips(a, b, c, d)
		as[i], bs[i], cs[i], ds[i] = a^ad, b^bc, c^bc, d^ad
	}
}

func crittersOdd(left, right []uint64, keepLeft, keepRight uint64, _ *circuit) {
	as, bs, cs, ds := oddBlocks(left, right)
	for i, a := range as {
		b, c, d := bs[i], cs[i], ds[i]
		ad, bc := oddFlips(a, b, c, d)
		as[i], bs[i], cs[i], ds[i] = (a^ad)&keepLeft, (b^bc)&keepRight, (c^bc)&keepLeft, (d^ad)&keepRight
	}
}

func crittersSeam(left, right []uint64, keepLeft, keepRight uint64, _ *circuit) {
	as, bs, cs, ds := oddBlocks(left, right)
	for i, a := range as {
		b, c, d := bits.RotateLeft64(bs[i], -1), cs[i], bits.RotateLeft64(ds[i], -1)
		ad, bc := oddFlips(a, b, c, d)
		as[i], cs[i] = (a^ad)&keepLeft, (c^bc)&keepLeft
		bs[i], ds[i] = bits.RotateLeft64(b^bc, 1)&keepRight, bits.RotateLeft64(d^ad, 1)&keepRight
	}
}

func generalEven(strip, _ []uint64, _, _ uint64, k *circuit) {
	as, bs, cs, ds := evenBlocks(strip)
	applyCircuit(k, as, bs, cs, ds, keepAll, keepAll, 0)
}

func generalOdd(left, right []uint64, keepLeft, keepRight uint64, k *circuit) {
	as, bs, cs, ds := oddBlocks(left, right)
	applyCircuit(k, as, bs, cs, ds, keepLeft, keepRight, 0)
}

func generalSeam(left, right []uint64, keepLeft, keepRight uint64, k *circuit) {
	as, bs, cs, ds := oddBlocks(left, right)
	applyCircuit(k, as, bs, cs, ds, keepLeft, keepRight, 1)
}

// applyCircuit replaces blocks whose right cells are held shift bits higher than their left.
func applyCircuit(k *circuit, as, bs, cs, ds []uint64, keepLeft, keepRight uint64, shift int) {
	f := [16]uint64{1: keepAll}
	cell := func(which *[4]uint8, a, b uint64) uint64 {
		return f[which[0]&15] ^ a&f[which[1]&15] ^ b&(f[which[2]&15]^a&f[which[3]&15])
	}
	for i, a := range as {
		b, c, d := bits.RotateLeft64(bs[i], -shift), cs[i], bits.RotateLeft64(ds[i], -shift)
		if a|b|c|d == 0 {
			continue // no display tick fills empty space, and most of a game's board is that
		}
		f[2], f[4], f[6], f[8], f[10], f[12], f[14] = c, d, c^d, c&d, c&^d, d&^c, c|d
		f[3], f[5], f[7], f[9], f[11], f[13], f[15] = ^f[2], ^f[4], ^f[6], ^f[8], ^f[10], ^f[12], ^f[14]
		as[i], cs[i] = cell(&k[topLeft], a, b)&keepLeft, cell(&k[bottomLeft], a, b)&keepLeft
		bs[i] = bits.RotateLeft64(cell(&k[topRight], a, b), shift) & keepRight
		ds[i] = bits.RotateLeft64(cell(&k[bottomRight], a, b), shift) & keepRight
	}
}
