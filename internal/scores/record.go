package scores

import (
	"fmt"
	"time"
)

const (
	// Collection is the lexicon of a score, and its place in a repository.
	Collection = "com.minomobi.lab.score"
	// Site keeps our records apart from those of the original game.
	Site = "tabletope"
	// maxReplay is the most bytes of actions that a record carries.
	maxReplay = 20_000
)

// Record is a score in a player's AT Protocol repository.
type Record struct {
	Type           string `json:"$type"`
	Site           string `json:"site"`
	Game           string `json:"game"`
	Value          int64  `json:"value"`
	Unit           string `json:"unit"`
	HigherIsBetter bool   `json:"higherIsBetter"`
	Detail         string `json:"detail"`
	CreatedAt      string `json:"createdAt"`
	// Replay is the run's actions, joined by spaces.
	Replay *string `json:"tabletopeReplay,omitempty"`
}

// Post is a record and the key to write it under. A run always has the same
// keys, so posting it twice is harmless.
type Post struct {
	Key    string
	Record Record
}

// Posts returns the run's record of points, and then its record of length.
func (r Run) Posts(now time.Time) (posts []Post) {
	for _, measure := range measures {
		board, value := r.board(measure), r.value(measure)
		record := Record{
			Type: Collection, Site: Site, Game: board.ID(), Value: value, Unit: board.Unit(), HigherIsBetter: true,
			Detail: r.detail.String(), CreatedAt: now.UTC().Format(time.RFC3339),
		}
		if len(r.replay) <= maxReplay {
			record.Replay = &r.replay
		}
		posts = append(posts, Post{fmt.Sprintf("%s-%s-%d-%d-%d", Site, record.Game, r.detail.seed, r.detail.steps, value), record})
	}
	return posts
}

// detail is what a record says of its run besides the value.
type detail struct {
	seed                 uint64
	steps, longest, cuts int
}

const detailForm = "seed=%d steps=%d longest=%d cuts=%d"

func (d detail) String() string { return fmt.Sprintf(detailForm, d.seed, d.steps, d.longest, d.cuts) }

// parseDetail accepts only what [detail.String] writes.
func parseDetail(text string) (d detail, ok bool) {
	_, err := fmt.Sscanf(text, detailForm, &d.seed, &d.steps, &d.longest, &d.cuts)
	return d, err == nil && d.String() == text && min(d.steps, d.longest, d.cuts) >= 0
}
