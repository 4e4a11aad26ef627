package match

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
)

// The names that a class's game keeps for the computer, and for a pupil who was removed.
const (
	computerName = "Computer"
	removedName  = "—"
)

// Lesson is what a game has from its class, whose teacher is its host and may watch it.
type Lesson struct {
	Code string `json:"code"`
	// Level is the computer's, in its own seat or an absent pupil's.
	Level int `json:"level"`
}

// Deal starts a game of a class. A seat with no guest is the computer's own.
func Deal(w World, definition *game.Definition, id string, teacher string, lesson Lesson, seats [2]Guest, request api.CreateRequest) (*Match, error) {
	if !definition.Policy.Takeover || definition.Style != game.Alternating {
		return nil, game.Refuse("unsupported_game", "a class cannot play %s, in which the computer takes no seat", definition.Name)
	}
	request.Visibility = api.Private
	m, err := Create(w, definition, id, Guest{ID: teacher}, request)
	if err != nil {
		return nil, err
	}
	m.Lesson, m.WaitUntil = &lesson, 0
	for seat, guest := range seats {
		m.Players[seat] = Player{Guest: guest}
		if guest.ID == "" {
			m.Players[seat] = Player{Guest: Guest{Name: computerName}, Computer: true, Machine: true}
		}
	}
	m.windClocks()
	m.begin(w.Rules)
	if m.Over() {
		return nil, game.Refuse("bad_option", "a game from this position is over before it begins")
	}
	return m, nil
}

// Ruling is how a teacher ends a game.
type Ruling struct {
	// Loser is [game.NoSeat] for a draw.
	Loser game.Seat
	// Expelled is set if the loser's name goes too.
	Expelled bool
}

// Adjudicate returns the match after its teacher has stopped it, or m itself if it is over.
func (m *Match) Adjudicate(w World, ruling Ruling) *Match {
	if m.Over() {
		return m
	}
	next := m.successor(w.Now)
	switch {
	case ruling.Loser != game.NoSeat:
		if ruling.Expelled {
			next.Players[ruling.Loser].Name = removedName
		}
		next.lose(ruling.Loser, game.Abandonment)
		next.Stopped = true
	case !next.callFlag():
		next.end(api.Finished, &game.Result{Reason: game.Abandonment, Winner: game.NoSeat})
		next.Stopped = true
	}
	return next
}

// Level returns the computer's in a class's game, and otherwise 0.
func (s *State) Level() int {
	if s.Lesson == nil {
		return 0
	}
	return s.Lesson.Level
}
