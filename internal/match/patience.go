package match

import (
	"cmp"
	"math"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
)

const (
	maxPatience = 24 * time.Hour
	never       = math.MaxInt64
)

// Patience is how a game without takeover bears with an absent player: it plays
// on until PauseMs after the player was last heard from, and then waits for ForfeitMs.
type Patience struct {
	PauseMs   int64 `json:"pauseMs"`
	ForfeitMs int64 `json:"forfeitMs"`
}

// newPatience returns nil for a game in which the computer takes over.
func newPatience(rules Rules, definition *game.Definition, request api.CreateRequest) (*Patience, error) {
	policy, lengthened := definition.Policy, request.PauseMs != 0 || request.ForfeitMs != 0
	switch {
	case lengthened && policy.Takeover:
		return nil, game.Refuse("bad_wait", "%s is never forfeited: the computer plays for an absent player", definition.Name)
	case lengthened && request.Visibility != api.Private:
		return nil, game.Refuse("bad_wait", "only a private table may lengthen pauseMs or forfeitMs")
	case policy.Takeover:
		return nil, nil
	}
	pause, badPause := lengthen("pauseMs", policy.PauseMs, request.PauseMs)
	forfeit, badForfeit := lengthen("forfeitMs", cmp.Or(policy.ForfeitMs, rules.Takeover.Milliseconds()), request.ForfeitMs)
	return &Patience{pause, forfeit}, cmp.Or(badPause, badForfeit)
}

func lengthen(field string, usual, asked int64) (int64, error) {
	if longest := maxPatience.Milliseconds(); asked != 0 && (asked < usual || asked > longest) {
		return 0, game.Refuse("bad_wait", "%s is from %d to %d, not %d", field, usual, longest, asked)
	}
	return cmp.Or(asked, usual), nil
}

// pausesAt returns the service time at which play stops for someone who is away now.
func (s *State) pausesAt() int64 {
	at := int64(never)
	for _, p := range s.Players {
		if s.Patience != nil && s.Phase == api.Playing && p.Away {
			at = min(at, p.PauseAt)
		}
	}
	return at
}

// bear sets the phase and the deadline of a game under way that has [Patience].
// With both away it waits out the later one, whose return would still win the game.
func (m *Match) bear() {
	m.Phase, m.Deadline = api.Playing, nil
	var away int
	var last int64
	for _, p := range m.Players {
		if p.Away {
			away, last = away+1, max(last, p.PauseAt)
		}
	}
	if away == 0 {
		return
	}
	m.Deadline = &Deadline{api.DeadlineForfeit, last + m.Patience.ForfeitMs}
	if m.Turn == 0 || away == len(m.Players) {
		m.Deadline.Type = api.DeadlineClose
	}
	if m.pausesAt() <= m.Changed.Service {
		m.Phase = api.Paused
	}
}
