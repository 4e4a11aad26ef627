// Package minpentai holds the rules of Minpentai, a game of hidden and
// simultaneous turns: towers give sight and room to place, gliders destroy
// them, and squares wall them in.
//
// [Definition] serves hosts, which play by strings and by each seat's [View].
// [Position] serves searches and sandboxes, and [Replay] shows a record again.
package minpentai

import (
	"slices"

	"github.com/tabletope/tabletope/game"
)

// Name is the game's name in records.
const Name = "minpentai"

// The seats. Rose and Lime play only on the board for four.
const (
	Cyan game.Seat = iota
	Amber
	Rose
	Lime
)

// The actions that place nothing.
const (
	Pass   = "-"
	Resign = "resign"
	// Forfeit is written for a computer player that crashed or was refused.
	Forfeit = "forfeit"
)

const maxSeats = 4

var seatNames = [maxSeats]string{"cyan", "amber", "rose", "lime"}

// Definition describes Minpentai to a host. Its views are of type [View].
func Definition() *game.Definition {
	return &game.Definition{
		Name: Name,
		Options: []game.Option{
			{Name: "rule", Default: drawn, Choices: append([]string{drawn}, ruleNames[:]...)},
			{Name: "build", Default: buildFree, Choices: slices.Clone(buildNames[:])},
			{Name: "board", Default: boardStandard, Choices: slices.Clone(boardNames[:])},
			{Name: "draw", Default: drawFour, Choices: []string{drawFour, drawSix}},
		},
		Style:  game.Simultaneous,
		Policy: game.Policy{Secret: true, PauseMs: 15_000, ForfeitMs: 60_000},
		Seats: func(options game.Options) []string {
			if options["board"] == boardFour {
				return slices.Clone(seatNames[:])
			}
			return slices.Clone(seatNames[:2])
		},
		Start: func(options game.Options, seed uint64) (game.State, error) {
			board, err := boardOf(options, seed)
			if err != nil {
				return nil, err
			}
			return &state{now: board.start}, nil
		},
		Tidy:  tidy,
		Idle:  Pass,
		Quits: []string{Resign, Forfeit},
	}
}
