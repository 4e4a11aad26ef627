package kifu

import (
	"encoding/json"
	"io"
	"strings"
	"time"
	"unicode"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/games/shogi"
)

// Write adds a game to a file, in UTF-8. It writes nothing if the format cannot hold the game.
func Write(w io.Writer, format Format, p *game.Playthrough) error {
	if format == Records {
		return json.NewEncoder(w).Encode(p.Record())
	}
	var out strings.Builder
	err := game.Refuse("wrong_format", "a game of %s cannot be written as %.20s: PGN holds chess, KIF shogi, and SGF Go and gomoku", p.Definition().Name, strings.ToUpper(string(format)))
	switch v := p.View(game.NoSeat).(type) {
	case chess.View:
		if format == PGN {
			err = writePGN(&out, p, v)
		}
	case shogi.View:
		if format == KIF {
			err = writeKIF(&out, p, v)
		}
	case gomoku.View:
		if format == SGF {
			err = writeGomokuSGF(&out, p, v)
		}
	case baduk.View:
		if format == SGF {
			err = writeSGF(&out, p, v)
		}
	}
	if err == nil {
		_, err = io.WriteString(w, out.String()+"\n")
	}
	return err
}

// credits returns a game's names and date, made safe to stand on a line of a file.
func credits(p *game.Playthrough) (names [2]string, date string) {
	meta := p.Record().Meta
	if meta == nil {
		return names, ""
	}
	for i := range copy(names[:], meta.Names) {
		names[i] = clip(strings.Join(strings.FieldsFunc(names[i], breaksText), " "), maxNameRunes)
	}
	if _, err := time.Parse(time.DateOnly, meta.Date); err != nil {
		return names, ""
	}
	return names, meta.Date
}

func breaksText(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) }
