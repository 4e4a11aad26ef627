package arena

import "math"

const (
	eloPerLogOdds = 400 / math.Ln10
	z95           = 1.959964
)

func logistic(logOdds float64) float64 { return 1 / (1 + math.Exp(-logOdds)) }

// Score counts the games of one entrant.
type Score struct {
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
}

// Games returns how many were played.
func (s Score) Games() int { return s.Wins + s.Draws + s.Losses }

func (s *Score) add(more Score) {
	*s = Score{s.Wins + more.Wins, s.Draws + more.Draws, s.Losses + more.Losses}
}

// Tally is a score that knows which of its games began alike.
type Tally struct {
	Score
	// byOpening has the score from each seed's opening.
	byOpening map[uint64]Score
}

// Add counts a game for one of its sides.
func (t *Tally) Add(played *Game, side int) {
	result := Score{Losses: 1}
	switch played.Winner {
	case side:
		result = Score{Wins: 1}
	case Drawn:
		result = Score{Draws: 1}
	}
	t.add(result)
	if played.FromOpening {
		t.addToOpening(played.Seed, result)
	}
}

func (t *Tally) addToOpening(seed uint64, more Score) {
	if t.byOpening == nil {
		t.byOpening = map[uint64]Score{}
	}
	more.add(t.byOpening[seed])
	t.byOpening[seed] = more
}

// Rating is how many Elo points an entrant is above its opponents, with a 95% interval.
type Rating struct {
	Elo  int `json:"elo"`
	Low  int `json:"eloLow"`
	High int `json:"eloHigh"`
}

// Rating adds half a win and half a loss to the score, which keeps it finite at
// 0% and 100%. The interval is normal in the log odds, with the variance of the
// games' results, so draws narrow it. It widens if games with one opening end alike.
func (t Tally) Rating() Rating {
	logOdds, margin := t.logOdds()
	elo := func(x float64) int { return int(math.Round(eloPerLogOdds * x)) }
	return Rating{Elo: elo(logOdds), Low: elo(logOdds - margin), High: elo(logOdds + margin)}
}

// Share is a part of the points, from 0 to 1, with a 95% interval.
type Share struct {
	Mean float64 `json:"score"`
	Low  float64 `json:"scoreLow"`
	High float64 `json:"scoreHigh"`
}

// Share needs at least one game. Its interval is that of [Tally.Rating], stretched to hold a score of 0 or 1.
func (t Tally) Share() Share {
	logOdds, margin := t.logOdds()
	score := (float64(t.Wins) + float64(t.Draws)/2) / float64(t.Games())
	return Share{score, min(score, logistic(logOdds-margin)), max(score, logistic(logOdds+margin))}
}

func (t Tally) logOdds() (centre, margin float64) {
	wins, draws, losses := float64(t.Wins)+0.5, float64(t.Draws), float64(t.Losses)+0.5
	n := wins + draws + losses
	mean := (wins + draws/2) / n
	// Games that cancel out would narrow the interval, but in a short run that is often luck.
	variance := (wins+draws/4)/n - mean*mean + max(t.likeness(mean), 0)/n
	return math.Log(mean / (1 - mean)), z95 * math.Sqrt(variance/n) / (mean * (1 - mean))
}

// likeness sums (a-mean)(b-mean) over the results of every two games with one opening, both ways round.
func (t Tally) likeness(mean float64) float64 {
	var products, sums, couples int // of half points, so that the map's order cannot show
	for _, s := range t.byOpening {
		points, others := 2*s.Wins+s.Draws, s.Games()-1
		products += points*points - 4*s.Wins - s.Draws
		sums += points * others
		couples += s.Games() * others
	}
	return float64(products)/4 - mean*float64(sums) + mean*mean*float64(couples)
}

// Table holds the score of each entrant against each other one.
type Table map[Pairing]Tally

// Add counts a game for both of its sides.
func (t Table) Add(played *Game) {
	for side, who := range played.Sides {
		pairing := Pairing{who, played.Sides[1-side]}
		tally := t[pairing]
		tally.Add(played, side)
		t[pairing] = tally
	}
}

// Total returns an entrant's score against all the others.
func (t Table) Total(who int) (total Tally) {
	for pairing, tally := range t {
		if pairing[0] != who {
			continue
		}
		total.add(tally.Score)
		for seed, score := range tally.byOpening {
			total.addToOpening(seed, score)
		}
	}
	return total
}
