package kifu

import (
	"slices"

	"github.com/gogs/chardet"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"github.com/tabletope/tabletope/game"
)

// charset is an encoding under the detector's name for it.
type charset struct {
	name string
	encoding.Encoding
}

// The encodings in which each format is found. The first wins a tie. Any bytes
// are Latin-1, so it has no name, and wins only where UTF-8 is ruled out.
var (
	japaneseCharsets = []charset{{"UTF-8", unicode.UTF8}, {"Shift_JIS", japanese.ShiftJIS}, {"EUC-JP", japanese.EUCJP}}
	charsets         = map[Format][]charset{
		PGN: {{"", charmap.Windows1252}, {"UTF-8", unicode.UTF8}},
		KIF: japaneseCharsets,
		CSA: japaneseCharsets,
	}
)

// detect returns the encoding, of those that a format is found in, that chardet ranks highest.
func detect(head []byte, format Format) encoding.Encoding {
	guesses, _ := chardet.NewTextDetector().DetectAll(head) // it fails only by having no guess
	confidence := map[string]int{}
	for _, guess := range guesses {
		confidence[guess.Charset] = guess.Confidence
	}
	return slices.MaxFunc(charsets[format], func(a, b charset) int { return confidence[a.name] - confidence[b.name] }).Encoding
}

func (t text) errEncoding(what string) error {
	return game.Refuse("bad_encoding", "%s cannot be read as %v: name the file's encoding with --encoding", what, t.encoding)
}
