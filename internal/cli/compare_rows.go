package cli

import (
	"time"

	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/internal/outside"
)

// peers are the programs that the engines are compared with, by the names that --peer takes.
var peers = map[string]struct {
	program, protocol string
	arguments         []string
}{
	"rapfi":           {"pbrain-rapfi", outside.Gomocup, nil},
	"stockfish":       {"stockfish", outside.UCI, nil},
	"fairy-stockfish": {"fairy-stockfish", outside.USI, nil},
	"gnugo":           {"gnugo", outside.GTP, []string{"--mode", "gtp", "--chinese-rules", "--positional-superko", "--capture-all-dead"}},
}

// comparison is a row of the table in docs/performance.md.
type comparison struct {
	name, game string
	size       int
	board      string
	// extension is that of the game's usual format.
	extension string
	// terms are the peer's, and limits says them in words.
	peer, terms, limits string
	ourTime             time.Duration
	games               int
	target              float64
}

var comparisons = []comparison{
	{"gomoku-nodes", gomoku.Name, 15, "Gomoku 15×15", ".sgf", "rapfi", "threads=1 nodes=60000", "60,000 nodes a move", 400 * time.Millisecond, 100, 0.50},
	{"gomoku-time", gomoku.Name, 15, "Gomoku 15×15", ".sgf", "rapfi", "threads=1 time=100ms", "0.1 s a move", 100 * time.Millisecond, 100, 0.35},
	{"chess-2400", chess.Name, 0, "Chess", ".pgn", "stockfish", "threads=1 time=100ms option.UCI_Elo=2400", "`UCI_Elo` 2400, 0.1 s a move", 100 * time.Millisecond, 100, 0.50},
	{"shogi-2200", shogi.Name, 0, "Shogi", ".kifu", "fairy-stockfish", "threads=1 time=100ms option.UCI_Elo=2200", "`UCI_Elo` 2200, 0.1 s a move", 100 * time.Millisecond, 100, 0.50},
	{"shogi-full", shogi.Name, 0, "Shogi", ".kifu", "fairy-stockfish", "threads=1 time=100ms", "Full strength, 0.1 s a move", 100 * time.Millisecond, 100, 0.35},
	{"go-9", baduk.Name, 9, "Go 9×9", ".sgf", "gnugo", "option.level=10", "Level 10", 250 * time.Millisecond, 100, 0.85},
	{"go-13", baduk.Name, 13, "Go 13×13", ".sgf", "gnugo", "option.level=10", "Level 10", time.Second, 30, 0.50},
}

func (c comparison) isCalled(name string) bool { return name == c.name || name == c.game }

func comparisonNames() (names []string) {
	for _, row := range comparisons {
		names = append(names, row.name)
	}
	return names
}
