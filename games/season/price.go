package season

import (
	"math"
	"math/bits"
)

// Floor is the lowest price of a sigil.
const Floor = 3_000_000

const (
	halfLife = 6 * Hour
	// decay is 2^(-1/halfLife), rounded down, with 62 bits after the point.
	decay = 4611538031118474321
	one   = 1 << 62
	// lateFloorFrom is when a sigil starts to cost at least 80% of one sigil's share of the pot.
	lateFloorFrom = 7 * Day
)

// Curve is the price of a sigil as the last sale left it. Before any sale it is Curve{Level: Floor}.
type Curve struct {
	Level  int64 `json:"level"`
	SoldAt int64 `json:"soldAt"`
}

// Sale returns the curve after a sale at time t, which is 0.3% above the price paid.
func Sale(t, price int64) Curve { return Curve{Level: mulDiv(price, 1003, 1000), SoldAt: t} }

// At returns the curve's price at time t, which is not before the sale. The part
// above the floor halves every six hours.
func (c Curve) At(t int64) int64 {
	elapsed := t - c.SoldAt
	factor := int64(one)
	for rest, power := elapsed%halfLife, int64(decay); rest > 0; rest, power = rest>>1, mulDiv(power, power, one) {
		if rest&1 == 1 {
			factor = mulDiv(factor, power, one)
		}
	}
	return Floor + mulDiv(c.Level-Floor, factor, one)>>(elapsed/halfLife)
}

// sigilPrice is the curve's price, or the late floor if that is higher.
func sigilPrice(c Curve, t, chest int64, standing int) int64 {
	if t < lateFloorFrom {
		return c.At(t)
	}
	divisor := 100 * int64(max(1, standing))
	return max(c.At(t), (72*chest+divisor-1)/divisor)
}

// SteadyPrice returns the price that a steady rate of sales tends to, or +Inf if
// it has no limit. It is for display: the rules never use it.
func SteadyPrice(salesAnHour float64) float64 {
	kept := math.Exp2(-Hour / (halfLife * salesAnHour))
	if 1.003*kept >= 1 {
		return math.Inf(1)
	}
	return Floor * (1 + 0.003*kept/(1-1.003*kept))
}

// Split is where the price of a sigil goes.
type Split struct {
	Tribute    int64 `json:"tribute"`
	Chest      int64 `json:"chest"`
	Burn       int64 `json:"burn"`
	Operations int64 `json:"operations"`
}

// SplitOf divides a price. The chest takes what rounding leaves.
func SplitOf(price int64) Split {
	s := Split{Tribute: 45 * price / 100, Burn: 8 * price / 100, Operations: 5 * price / 100}
	s.Chest = price - s.Tribute - s.Burn - s.Operations
	return s
}

// Pot returns the part of a war chest that settlement shares out.
func Pot(chest int64) int64 { return 9 * chest / 10 }

// weaponBudget is the number of weapon cells that all players together may place between bells.
const weaponBudget = 8

// nextCellPrice returns the price of a cell after a bell, given the weapon cells
// placed since the one before. It holds at half the budget, and moves by an eighth at most.
func nextCellPrice(price, lowest int64, placed int) int64 {
	return max(lowest, price*int64(28+placed)/32)
}

// mulDiv returns a·b/c, rounded down, through 128 bits. None is negative, and the result must fit.
func mulDiv(a, b, c int64) int64 {
	high, low := bits.Mul64(uint64(a), uint64(b))
	quotient, _ := bits.Div64(high, low, uint64(c))
	return int64(quotient)
}
