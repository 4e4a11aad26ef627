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
	logOdds, margin := s.logOdds()
	elo := func(x float64) int { return int(math.Round(eloPerLogOdds * x)) }
	return Rating{Elo: elo(logOdds), Low: elo(logOdds - margin), High: elo(logOdds + margin)}
}

// Share is a part of the points, from 0 to 1, with a 95% interval.
type Share struct {
	Mean float64 `json:"score"`
	Low  float64 `json:"scoreLow"`
	High float64 `json:"scoreHigh"`
}

// Share needs at least one game. Its interval is that of [Score.Rating], stretched to hold a score of 0 or 1.
func (s Score) Share() Share {
	logOdds, margin := s.logOdds()
	score := (float64(s.Wins) + float64(s.Draws)/2) / float64(s.Games())
	return Share{score, min(score, logistic(logOdds-margin)), max(score, logistic(logOdds+margin))}
}

func (s Score) logOdds() (centre, margin float64) {
	wins, draws, losses := float64(s.Wins)+0.5, float64(s.Draws), float64(s.Losses)+0.5
	n := wins + draws + losses
	mean := (wins + draws/2) / n
	variance := (wins+draws/4)/n - mean*mean
	return math.Log(mean / (1 - mean)), z95 * math.Sqrt(variance/n) / (mean * (1 - mean))
}

// Add counts a game for one of its sides.
func (s *Score) Add(played *Game, side int) {
	switch played.Winner {
	case side:
		s.Wins++
	case Drawn:
		s.Draws++
	default:
		s.Losses++
	}
}

// Table holds the score of each entrant against each other one.
type Table map[Pairing]Score

// Add counts a game for both of its sides.
func (t Table) Add(played *Game) {
	for side, who := range played.Sides {
		pairing := Pairing{who, played.Sides[1-side]}
		score := t[pairing]
		score.Add(played, side)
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
