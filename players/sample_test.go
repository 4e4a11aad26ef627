package players_test

import (
	"math"
	"testing"
)

// sample holds independent readings of one thing.
type sample []float64

// mean also returns half of its 95% interval.
func (s sample) mean() (mean, margin float64) {
	n, squares := float64(len(s)), 0.0
	for _, x := range s {
		mean, squares = mean+x/n, squares+x*x/n
	}
	return mean, 1.96 * math.Sqrt((squares-mean*mean)/(n-1))
}

func (s sample) reportPercent(b *testing.B, name string) {
	mean, margin := s.mean()
	b.ReportMetric(100*mean, "%"+name)
	b.ReportMetric(100*margin, "±%"+name)
}
