// Package season holds the rules of a fortnight's game for hundreds of players,
// who buy sigils on a Critters board, fire at one another's, and share a war
// chest at the end. All of its money is play money.
//
// [Definition] serves hosts. A [View] and its [Outlook] serve a player, who has
// no seed. [Simulate] plays a season in which every player is simulated.
package season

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

// Cells is a board at rest, in few bytes: for each live cell, row by row, the
// number of empty ones since the last, as a varint.
type Cells []byte
