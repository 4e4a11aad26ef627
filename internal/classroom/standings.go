package classroom

import (
	"cmp"
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/classroom/pairing"
)

// record is how a pupil has done. Its games include one under way.
type record struct {
	games               []pairing.Game
	wins, draws, losses int
}

func (r record) points() float64 { return float64(r.wins) + float64(r.draws)/2 }

// after counts one more result.
func (r record) after(seat, winner game.Seat) record {
	switch winner {
	case seat:
		r.wins++
	case game.NoSeat:
		r.draws++
	default:
		r.losses++
	}
	return r
}

// records is by number. The computer has none, and so adds nothing to a tie-break.
func (c *Class) records() map[int]record {
	records := map[int]record{}
	for _, round := range c.Rounds {
		for _, board := range round.Boards {
			for seat, number := range board.Seats {
				r := records[number]
				r.games = append(r.games, pairing.Game{Opponent: board.Seats[1-seat], Seat: game.Seat(seat)})
				if winner, over := c.Winners[board.Match]; over {
					r = r.after(game.Seat(seat), winner)
				}
				records[number] = r
			}
		}
	}
	delete(records, pairing.Computer)
	return records
}

// standings ranks the pupils, and leaves equals in their order of arrival.
func (c *Class) standings() []api.Pupil {
	records, rows := c.records(), make([]api.Pupil, len(c.Pupils))
	for i, p := range c.Pupils {
		r := records[p.Number]
		rows[i] = api.Pupil{Number: p.Number, Name: p.Name, Points: r.points(), Wins: r.wins, Draws: r.draws, Losses: r.losses}
		for _, g := range r.games[:r.wins+r.draws+r.losses] {
			rows[i].Tiebreak += records[g.Opponent].points()
		}
	}
	order := func(a, b api.Pupil) int {
		return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.Tiebreak, a.Tiebreak))
	}
	slices.SortStableFunc(rows, order)
	for i := range rows {
		rows[i].Rank = i + 1
		if i > 0 && order(rows[i-1], rows[i]) == 0 {
			rows[i].Rank = rows[i-1].Rank
		}
	}
	return rows
}
