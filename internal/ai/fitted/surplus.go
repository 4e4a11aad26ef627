package fitted

// Surpluses returns how many more of each term one side has than the other, up to 511 either way.
//
// A search cannot afford to count them, but its sum is linear in the worths. So a few of
// those at a time are made far-apart powers of two, and their counts are read off as the
// sum's digits. The worths are left zero.
func Surpluses[Worth ~int64](worths []Worth, sum func() Worth) []int {
	const digitBits, digits = 10, 6
	clear(worths)
	counts, base := make([]int, len(worths)), sum()
	for first := 0; first < len(worths); first += digits {
		probed := worths[first:min(first+digits, len(worths))]
		for i := range probed {
			probed[i] = 1 << (digitBits * i)
		}
		rest := sum() - base
		for i := range probed {
			digit := rest << (64 - digitBits) >> (64 - digitBits) // with its sign
			counts[first+i], rest, probed[i] = int(digit), (rest-digit)>>digitBits, 0
		}
	}
	return counts
}

// AppendSlopes appends each surplus times a factor. The terms' weights begin at first.
func AppendSlopes(dst []Slope, surpluses []int, first int, factor float32) []Slope {
	for term, n := range surpluses {
		if by := factor * float32(n); by != 0 {
			dst = append(dst, Slope{uint16(first + term), by})
		}
	}
	return dst
}
