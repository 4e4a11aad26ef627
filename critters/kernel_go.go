package critters

import "math/bits"

// evenCorners returns the corners of a strip's blocks, in reading order.
func evenCorners(strip []uint64) (a, b, c, d []uint64) {
	stride := len(strip) / planes
	n := stride - vectorWords
	return strip[:n], strip[stride:][:n], strip[2*stride:][:n], strip[3*stride:][:n]
}

// oddCorners returns the corners of the blocks between two strips. Each is the
// opposite corner of one of the even cut's.
func oddCorners(left, right []uint64) (a, b, c, d []uint64) {
	stride := len(left) / planes
	n := stride - vectorWords
	return left[3*stride:][:n], right[2*stride:][:n], left[stride+1:][:n], right[1:][:n]
}

// evenBlock is Critters on the even cut, in eleven operations. It turns every
// block half round. Then, if just one of the diagonals a, d and b, c has a live
// cell, it complements each diagonal for which the other's cells are equal.
func evenBlock(a, b, c, d uint64) (_, _, _, _ uint64) {
	one := (a | d) ^ (b | c)
	ad, bc := one&^(b^c), one&^(a^d)
	return d ^ ad, c ^ bc, b ^ bc, a ^ ad
}

// oddBlock is evenBlock with live and empty exchanged.
func oddBlock(a, b, c, d uint64) (_, _, _, _ uint64) {
	one := a&d ^ b&c
	ad, bc := one&^(b^c), one&^(a^d)
	return d ^ ad, c ^ bc, b ^ bc, a ^ ad
}

func crittersEven(strip, _ []uint64, _, _ uint64, _ *circuit) {
	as, bs, cs, ds := evenCorners(strip)
	for i := range as {
		as[i], bs[i], cs[i], ds[i] = evenBlock(as[i], bs[i], cs[i], ds[i])
	}
}

func crittersOdd(left, right []uint64, keepLeft, keepRight uint64, _ *circuit) {
	as, bs, cs, ds := oddCorners(left, right)
	for i := range as {
		a, b, c, d := oddBlock(as[i], bs[i], cs[i], ds[i])
		as[i], bs[i], cs[i], ds[i] = a&keepLeft, b&keepRight, c&keepLeft, d&keepRight
	}
}

func crittersSeam(left, right []uint64, keepLeft, keepRight uint64, _ *circuit) {
	as, bs, cs, ds := oddCorners(left, right)
	for i := range as {
		a, b, c, d := oddBlock(as[i], bits.RotateLeft64(bs[i], -1), cs[i], bits.RotateLeft64(ds[i], -1))
		as[i], bs[i], cs[i], ds[i] = a&keepLeft, bits.RotateLeft64(b, 1)&keepRight, c&keepLeft, bits.RotateLeft64(d, 1)&keepRight
	}
}

func generalEven(strip, _ []uint64, _, _ uint64, k *circuit) {
	as, bs, cs, ds := evenCorners(strip)
	applyCircuit(k, as, bs, cs, ds, keepAll, keepAll, 0)
}

func generalOdd(left, right []uint64, keepLeft, keepRight uint64, k *circuit) {
	as, bs, cs, ds := oddCorners(left, right)
	applyCircuit(k, as, bs, cs, ds, keepLeft, keepRight, 0)
}

func generalSeam(left, right []uint64, keepLeft, keepRight uint64, k *circuit) {
	as, bs, cs, ds := oddCorners(left, right)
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
