package kifu

import (
	"encoding/json"
	"io"

	"github.com/tabletope/tabletope/game"
)

// Format is a kind of file that can be written.
type Format string

// The formats that [Write] takes.
const (
	Records Format = "record"
	PGN     Format = "pgn"
	KIF     Format = "kif"
)

// Write adds a game to a file, in UTF-8. It writes nothing if the format cannot hold the game.
func Write(w io.Writer, format Format, p *game.Playthrough) error {
	if format == Records {
		return json.NewEncoder(w).Encode(p.Record())
	}
	return game.Refuse("wrong_format", "%s cannot be written as %.20q", p.Definition().Name, format)
}
