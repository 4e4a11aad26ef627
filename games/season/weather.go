package season

import (
	"crypto/sha256"
	"fmt"

	"github.com/tabletope/tabletope/critters"
)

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

const bellsADay = Day / BellEvery

// gauge measures net selling by the pool's reserve averaged over time, so that
// a trade just before a bell can hardly move the weather.
type gauge struct {
	// means are those of the last day's bells, oldest first.
	means [bellsADay]int64
	// The sum of the reserve over the seconds from the last bell to until is
	// whole·BellEvery + part, which would not always fit in one word.
	whole, part, until int64
}

func newGauge(reserve int64) (g gauge) {
	for i := range g.means {
		g.means[i] = reserve
	}
	return g
}

// hold counts the reserve for each second before t that is not yet counted.
func (g *gauge) hold(reserve, t int64) {
	g.whole += reserve / BellEvery * (t - g.until)
	g.part += reserve % BellEvery * (t - g.until)
	g.until = t
}

// ring closes the mean of a bell, and returns how far it is below that of a day before.
func (g *gauge) ring(reserve int64, bell int) (selling int64) {
	g.hold(reserve, int64(bell)*BellEvery)
	mean := g.whole + g.part/BellEvery
	if g.part%BellEvery < 0 {
		mean-- // down, not toward 0
	}
	selling = max(0, g.means[0]-mean)
	copy(g.means[:], g.means[1:])
	g.means[bellsADay-1], g.whole, g.part = mean, 0, 0
	return selling
}

func (s *state) ramsAt(bell int, selling int64) int {
	if int64(bell)*BellEvery > s.siege() {
		return max(1, Rams(selling))
	}
	return Rams(selling)
}

func (s *state) forecast() Forecast {
	f, g := Forecast{Rams: []int{}}, s.gauge
	for bell := s.rung + 1; bell <= min(s.rung+bellsADay, Bells); bell++ {
		selling := g.ring(s.reserve(), bell)
		rams := s.ramsAt(bell, selling)
		if f.Rams = append(f.Rams, rams); bell > s.rung+1 {
			continue
		}
		if f.Selling = selling; rams < len(ramThresholds) {
			f.Threshold = ramThresholds[rams]
		}
	}
	return f
}

// entry returns where a ram of the weather tries to come in.
func (s *state) entry(bell, number, attempt int) move {
	const near, lanes = 3, 124
	far := (Side-critters.FrameWidth-s.card.Ram[critters.North].Height()-1)/2*2 + 1 // the last odd anchor that fits
	h := sha256.Sum256(fmt.Appendf(nil, "%d:%d:%d:%d", s.key, bell, number, attempt))
	lane := near + 2*((256*int(h[1])+int(h[2]))%lanes)
	return [...]move{
		{verb: ram, direction: critters.South, y: near, x: lane},
		{verb: ram, direction: critters.West, y: lane, x: far},
		{verb: ram, direction: critters.North, y: far, x: lane},
		{verb: ram, direction: critters.East, y: lane, x: near},
	}[h[0]%4]
}

// letWeatherIn stamps the rams of a bell. One that finds no room is dropped.
func (s *state) letWeatherIn(bell int) []Shot {
	const attempts = 16
	shots := []Shot{}
	for number := range s.ramsAt(bell, s.gauge.ring(s.reserve(), bell)) {
		for attempt := range attempts {
			if m := s.entry(bell, number, attempt); s.fits(m) == nil {
				s.stamp(m)
				shots = append(shots, Shot{directions[m.direction], m.y, m.x})
				break
			}
		}
	}
	return shots
}
