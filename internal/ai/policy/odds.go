package policy

import "github.com/tabletope/tabletope/game"

// BestOdds is the [Odds] of the move with the highest score.
const BestOdds = 1 << 20

// odds tabulates the exponential in integers, since math.Exp differs between processors.
var odds = func() (table [14 * Unit]int32) {
	const step = 4_278_222_805 // e to the power of -1/Unit, with 32 bits of fraction
	const spare = 11           // bits that keep the rounding from adding up
	value := uint64(BestOdds) << spare
	for i := range table {
		table[i], value = int32(value>>spare), value*step>>32
	}
	return table
}()

// Odds is in proportion to the chance of a move that scores so far behind the best.
func Odds(behind int) int {
	if behind >= len(odds) {
		return 0
	}
	return int(odds[behind])
}

// Draw returns an index with a chance in proportion to its share. Some share must be positive.
func Draw(random *game.SplitMix64, shares []int) int {
	var total uint64
	for _, share := range shares {
		total += uint64(share)
	}
	i, left := 0, random.Uint64()%total
	for ; left >= uint64(shares[i]); i++ {
		left -= uint64(shares[i])
	}
	return i
}
