package match

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
)

// SeasonSnapshot is [State.Snapshot] for a season, which anyone with its id may see.
func (s *State) SeasonSnapshot(roster *Roster, guest string, view any, now Time) api.Snapshot {
	season := s.Season
	if s.Over() {
		now.Wall = s.EndedAt
	}
	snapshot := s.Snapshot(game.Policy{}, guest, view, now)
	snapshot.Seat = roster.SeatOf(guest)
	snapshot.Season = &api.Season{
		Fast: season.Fast(), Number: season.Number, Names: roster.Names(),
		Speed:     float64(1000*season.Seconds) / float64(season.LengthMs),
		ElapsedMs: season.elapsedMs(now.Wall), LengthMs: season.LengthMs,
		Previous: orNull(season.Previous), Next: orNull(season.Next),
	}
	return snapshot
}

// SeasonSummary returns a season's entry in a guest's list.
func (s *State) SeasonSummary(guest string) api.SeasonSummary {
	return api.SeasonSummary{
		ID: s.ID, Fast: s.Season.Fast(), Phase: s.Phase, Host: guest == s.Host,
		StartedAt: s.Season.StartsAt, EndsAt: s.Season.EndsAt(),
	}
}

func orNull(id string) *string {
	if id == "" {
		return nil
	}
	return &id
}
