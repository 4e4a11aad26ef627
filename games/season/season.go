// Package season holds the rules of a fortnight's game for hundreds of players,
// who buy sigils on a Critters board, fire at one another's, and share a war
// chest at the end. All of its money is play money.
//
// [Definition] serves hosts. A [View] and its [Outlook] serve a player, who has
// no seed. [Simulate] plays a season in which every player is simulated.
package season

import (
	"strconv"

	"github.com/tabletope/tabletope/critters"
	"github.com/tabletope/tabletope/game"
)

// Name is the game's name in records.
const Name = "season"

// ETH is the number of units in one ETH of play money. Every amount is in units.
const ETH = 1_000_000_000

// Tokens counts millionths of a TAUFA. In JSON it is a string, since it may pass 2^53.
type Tokens int64

// The season's clock, in its own seconds.
const (
	Hour = 3600
	Day  = 24 * Hour
	// BellEvery is the time from one bell to the next. The last of the Bells settles the season.
	BellEvery = 4 * Hour
	Bells     = 84
	Length    = Bells * BellEvery
)

// The board is Side cells square, and has Sites places for sigils.
const (
	Side  = 256
	Sites = 512
)

// Player is a seat, from 0, or a simulated player, from -1 downward in order of arrival.
type Player int

// Definition describes the season to a host. Its views are of type [View].
func Definition() *game.Definition {
	return &game.Definition{
		Name:    Name,
		Options: options(),
		Style:   game.Timed,
		Policy:  game.Policy{Secret: true},
		Seats:   seats,
		Start: func(options game.Options, seed uint64) (game.State, error) {
			s, err := start(options, seed)
			if err != nil {
				return nil, err
			}
			return s, nil
		},
		Tidy: tidy,
	}
}

// seats are named by their numbers, as in a record.
func seats(options game.Options) []string {
	names := make([]string, options["players"].(int))
	for seat := range names {
		names[seat] = strconv.Itoa(seat)
	}
	return names
}

func start(options game.Options, key uint64) (*state, error) {
	settings := settingsOf(options)
	if err := settings.check(); err != nil {
		return nil, err
	}
	o, err := parseOpening(options["opening"].(string), settings.Players)
	if err != nil {
		return nil, err
	}
	card, err := critters.CardNamed(settings.Card)
	if err != nil {
		return nil, err
	}
	s := &state{
		Settings: settings, key: key, card: &card, purses: o.purses, board: emptyBoard(&card),
		ledger: ledger{issued: o.chest + o.pool.Units, chest: o.chest, pool: o.pool},
		curve:  Curve{Level: Floor}, cellPrice: settings.Cell, gauge: newGauge(o.pool.Units),
	}
	s.arrivals = s.drawArrivals()
	return s, nil
}
