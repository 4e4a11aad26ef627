package minpentai

import (
	"github.com/tabletope/tabletope/game"
	rules "github.com/tabletope/tabletope/games/minpentai"
)

// Table plays rungs against each other with no views or strings in between. Its
// matches are those of package players, only faster. The zero Table is ready.
type Table struct {
	// Position is the end of the latest match.
	Position rules.Position

	guess      rules.Position
	placements []rules.Placement
}

// Play has the players, one a seat, play a match from start.
func (t *Table) Play(start *rules.Position, seated ...*Player) game.Result {
	t.Position = *start
	for {
		if result, over := t.Position.Result(); over {
			return result
		}
		t.placements = t.placements[:0]
		for i, player := range seated {
			seat := game.Seat(i)
			if t.Position.IsOut(seat) {
				continue
			}
			t.Position.GuessAsAmber(&t.guess, seat)
			for _, piece := range player.choose(&t.guess, 0, func() bool { return false }) {
				t.placements = append(t.placements, start.Board().FromAmber(piece, seat))
			}
		}
		t.Position.Make(t.placements)
		t.Position.Run()
	}
}

// Reseed starts the player's random numbers afresh, as [New] would.
func (p *Player) Reseed(seed uint64) { p.random = game.SplitMix64(seed) }
