package arena

import "math"

// Score counts the games of one entrant.
type Score struct {
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
}

// Games returns how many were played.
func (s Score) Games() int { return s.Wins + s.Draws + s.Losses }

// Rating is how many Elo points an entrant is above its opponents, with a 95% interval.
type Rating struct {
	Elo  int `json:"elo"`
	Low  int `json:"eloLow"`
	High int `json:"eloHigh"`
}

// Rating adds half a win and half a loss to the score, which keeps it finite at
// 0% and 100%. The interval is normal in the log odds, with the variance of the
// games' results, so draws narrow it.
func (s Score) Rating() Rating {
	const (
		eloPerLogOdds = 400 / math.Ln10
		z95           = 1.959964
	)
	wins, draws, losses := float64(s.Wins)+0.5, float64(s.Draws), float64(s.Losses)+0.5
	n := wins + draws + losses
	mean := (wins + draws/2) / n
	variance := (wins+draws/4)/n - mean*mean
	logOdds := math.Log(mean / (1 - mean))
	margin := z95 * math.Sqrt(variance/n) / (mean * (1 - mean))
	elo := func(x float64) int { return int(math.Round(eloPerLogOdds * x)) }
	return Rating{Elo: elo(logOdds), Low: elo(logOdds - margin), High: elo(logOdds + margin)}
}

// Table holds the score of each entrant against each other one.
type Table map[Pairing]Score

// Add counts a game for both of its sides.
func (t Table) Add(played *Game) {
	for side, who := range played.Sides {
		pairing := Pairing{who, played.Sides[1-side]}
		score := t[pairing]
		switch played.Winner {
		case side:
			score.Wins++
		case Drawn:
			score.Draws++
		default:
			score.Losses++
		}
		t[pairing] = score
	}
}

// Total returns an entrant's score against all the others.
func (t Table) Total(who int) (total Score) {
	for pairing, score := range t {
		if pairing[0] == who {
			total = Score{total.Wins + score.Wins, total.Draws + score.Draws, total.Losses + score.Losses}
		}
	}
	return total
}
