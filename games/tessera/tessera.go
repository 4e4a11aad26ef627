// Package tessera holds the rules of a one-player snake on a torus whose tiling
// changes between squares and hexagons. The design is minomobi's Tessera.
//
// [Definition] serves hosts, which play by actions and views. [Position] serves
// whatever plays tick by tick.
package tessera

import (
	"strings"

	"github.com/tabletope/tabletope/game"
)

// Name is the game's name in records.
const Name = "tessera"

// Definition describes Tessera to a host. Its views are of type [View].
func Definition() *game.Definition {
	return &game.Definition{
		Name:    Name,
		Options: []game.Option{{Name: "mode", Default: string(Whole), Choices: []string{string(Whole), string(Front)}}},
		Style:   game.Alternating,
		Seats:   func(game.Options) []string { return []string{"snake"} },
		Start: func(options game.Options, seed uint64) (game.State, error) {
			return &state{*NewPosition(Mode(options["mode"].(string)), seed)}, nil
		},
		Tidy: func(typed string) string { return strings.ToUpper(strings.TrimSpace(typed)) },
	}
}

// Replay returns the position after a record, which it refuses as [game.Catalogue.Replay] does.
func Replay(record game.Record) (*Position, error) {
	played, err := game.Catalogue{Definition()}.Replay(record)
	if err != nil {
		return nil, err
	}
	return played.View(game.NoSeat).(View).Position()
}

// DailySeed returns the seed that everyone plays on a UTC date. The month is from 1.
func DailySeed(year, month, day int) uint64 {
	random := game.SplitMix64(year*10000 + month*100 + day)
	return random.Uint64() >> 11
}

// state adapts a Position to the contract.
type state struct{ position Position }

func (s *state) Turn() game.Turn {
	if end := s.position.end; end != "" {
		return game.Turn{Seats: []game.Seat{}, Result: &game.Result{Reason: end, Winner: game.NoSeat}}
	}
	return game.Turn{Seats: []game.Seat{0}}
}

func (s *state) Check(seat game.Seat, action string) error {
	if err := s.Turn().Allows(seat); err != nil {
		return err
	}
	return s.Clone().Apply(action)
}

func (s *state) Apply(action string) error {
	if err := s.Turn().Allows(0); err != nil {
		return err
	}
	input, ticks, err := parseAction(action)
	if err != nil {
		return err
	}
	next := s.position
	for done := range ticks {
		if next.end != "" {
			return game.Refuse("past_end", "%s runs past the end: the game is over after %d of its ticks", action, done)
		}
		next.Tick(input)
	}
	s.position = next
	return nil
}

func (s *state) View(game.Seat) any { return s.position.View() }

func (s *state) Position() string { return s.position.String() }

func (s *state) Clone() game.State { return new(*s) }
