package loadtest

import (
	"math/rand/v2"
	"strconv"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
)

const (
	boardSize = 15
	// gameLength is the number of actions in a [DrawnGame].
	gameLength = boardSize * boardSize
)

// Gomoku asks for a table at which a [DrawnGame] can be played.
func Gomoku() api.CreateRequest {
	return api.CreateRequest{Game: "gomoku", Options: game.Options{"surface": "plane", "size": boardSize}}
}

// DrawnGame returns the actions of a game that fills the board. The colours
// form staggered pairs, so no order of playing them makes even three in a row.
func DrawnGame(seed uint64) []string {
	var points [2][]string
	for y := range boardSize {
		for x := range boardSize {
			seat := (x/2 + y) % 2
			points[seat] = append(points[seat], string(rune('a'+x))+strconv.Itoa(y+1))
		}
	}
	source := game.SplitMix64(seed)
	random := rand.New(&source)
	actions := make([]string, gameLength)
	for seat, own := range points {
		for i, pick := range random.Perm(len(own)) {
			actions[2*i+seat] = own[pick]
		}
	}
	return actions
}

// distinctGames keeps thousands of tables from holding a list each.
const distinctGames = 64

func drawnGames(seed uint64) [][]string {
	source := game.SplitMix64(seed)
	games := make([][]string, distinctGames)
	for i := range games {
		games[i] = DrawnGame(source.Uint64())
	}
	return games
}
