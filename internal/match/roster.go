package match

import (
	"maps"
	"slices"

	"github.com/tabletope/tabletope/game"
)

// Roster is who has a season's seats. It is kept apart from the [State], which
// is stored with every move. It never changes, and nil is an empty one.
type Roster struct {
	ids, names []string
	seats      map[string]game.Seat
}

// With returns the roster after more guests have taken the next seats.
func (r *Roster) With(newcomers ...Guest) *Roster {
	if len(newcomers) == 0 {
		return r
	}
	next := &Roster{seats: map[string]game.Seat{}}
	if r != nil {
		next = &Roster{slices.Clip(r.ids), slices.Clip(r.names), maps.Clone(r.seats)}
	}
	for _, guest := range newcomers {
		next.seats[guest.ID] = game.Seat(len(next.ids))
		next.ids, next.names = append(next.ids, guest.ID), append(next.names, guest.Name)
	}
	return next
}

// Len returns the number of seats taken.
func (r *Roster) Len() int { return len(r.Names()) }

// Names returns the players' names by seat, which the caller must not change.
func (r *Roster) Names() []string {
	if r == nil {
		return []string{}
	}
	return r.names
}

// SeatOf returns a guest's seat, or NoSeat.
func (r *Roster) SeatOf(guest string) game.Seat {
	if r != nil {
		if seat, seated := r.seats[guest]; seated {
			return seat
		}
	}
	return game.NoSeat
}
