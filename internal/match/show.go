package match

import (
	"cmp"
	"slices"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
)

// CheckViewer refuses a guest, or a visitor with no id, who may not see the
// match. Until play starts, a private table's id is its invitation.
func (s *State) CheckViewer(guest string) error {
	teaches := s.Lesson != nil && guest == s.Host
	if s.Season == nil && !teaches && s.Visibility == api.Private && s.started() && s.SeatOf(guest) == game.NoSeat {
		return game.Refuse("private_match", "only its players may see this match")
	}
	return nil
}

// Snapshot returns what a guest sees at a given time, around the game's view for its seat.
func (s *State) Snapshot(policy game.Policy, guest string, view any, now Time) api.Snapshot {
	snapshot := api.Snapshot{
		ID: s.ID, Revision: s.Revision, Turn: s.Turn, Phase: s.Phase, Seat: s.SeatOf(guest), View: view,
		Game: s.Game, Options: s.Options, Visibility: s.Visibility, Round: s.Round, Host: guest != "" && guest == s.Host,
		Players: make([]api.Player, len(s.Players)),
		ToMove:  append([]game.Seat{}, s.ToMove...),
		Result:  s.Result,
	}
	if snapshot.Seat != game.NoSeat {
		snapshot.Draft = s.Players[snapshot.Seat].Draft
	}
	for seat, p := range s.Players {
		snapshot.Players[seat] = api.Player{
			Name:      p.Name,
			Connected: (p.ID != "" || p.Machine) && !p.Away && s.Phase != api.Closed,
			Computer:  p.Computer,
			Assisted:  p.Assisted,
			CanUndo:   policy.Undo && p.Acted > 0 && s.underWay(),
		}
		if p.Machine {
			snapshot.Players[seat].Level = s.Level()
		}
	}
	if s.Lesson != nil {
		snapshot.Class, snapshot.Stopped = s.Lesson.Code, s.Stopped
	}
	if s.Offer != nil {
		snapshot.Offer = &api.Offer{Type: s.Offer.Type, By: s.Offer.By}
	}
	if s.Deadline != nil {
		snapshot.Deadline = &api.Deadline{Type: s.Deadline.Type, InMs: max(0, s.Deadline.At-now.Service)}
	}
	if control := cmp.Or(s.Clock, &api.TimeControl{InitialMs: s.LimitMs}); control.InitialMs > 0 {
		clock := &api.Clock{InitialMs: control.InitialMs, IncrementMs: control.IncrementMs, Running: append([]game.Seat{}, s.Running()...)}
		for seat := range s.Players {
			clock.RemainingMs = append(clock.RemainingMs, s.Remaining(game.Seat(seat), now))
		}
		snapshot.Clock = clock
	}
	return snapshot
}

// Summary returns the round's entry in a guest's list, or with no id in the lobby.
func (s *State) Summary(guest string) api.Summary {
	summary := api.Summary{
		ID: s.ID, Round: s.Round, Game: s.Game, Options: s.Options, Visibility: s.Visibility, Phase: s.Phase,
		Names: s.names(), Levels: s.levels(), Seat: s.SeatOf(guest), Clock: s.Clock, Result: s.Result, CreatedAt: s.CreatedAt,
	}
	if s.Over() {
		summary.EndedAt = new(s.EndedAt)
	}
	return summary
}

// Record returns the round's record, unless its game still keeps it secret.
func (m *Match) Record() (game.Record, error) {
	if m.Definition().Policy.Secret && !m.Over() {
		return game.Record{}, game.Refuse("record_sealed", "%s keeps its record secret until the game is over", m.Game)
	}
	record := m.play.Record()
	record.Meta = &game.Meta{Names: m.names(), Levels: m.levels(), Date: time.UnixMilli(m.CreatedAt).UTC().Format(time.DateOnly)}
	if m.Season != nil {
		record.Meta.Names = m.Roster.Names()
	}
	if m.play.Turn().Result == nil {
		record.Ending = m.Result
	}
	return record, nil
}

func (s *State) names() []string {
	names := make([]string, len(s.Players))
	for seat, p := range s.Players {
		names[seat] = p.Name
	}
	return names
}

// levels tells the computer from a person who bears its name. It is nil if all the seats are people's.
func (s *State) levels() []int {
	seat := slices.IndexFunc(s.Players, func(p Player) bool { return p.Machine })
	if seat < 0 {
		return nil
	}
	levels := make([]int, len(s.Players))
	levels[seat] = s.Level()
	return levels
}
