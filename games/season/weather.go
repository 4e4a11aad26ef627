package season

// ramThresholds are where 1 + selling / 0.1 ETH reaches each power of two.
var ramThresholds = [...]int64{ETH / 10, 3 * ETH / 10, 7 * ETH / 10, 15 * ETH / 10}

// Rams returns the number of rams that a day's net selling brings to a bell outside the siege.
func Rams(selling int64) int {
	rams := 0
	for rams < len(ramThresholds) && selling >= ramThresholds[rams] {
		rams++
	}
	return rams
}
