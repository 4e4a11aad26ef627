package kifu

import (
	"slices"

	"github.com/gogs/chardet"

	"github.com/tabletope/tabletope/game"
)

// charset is an encoding under the detector's name for it, and under a label for [decode].
type charset struct{ name, label string }

// The encodings in which each format is found. The first wins a tie. Any bytes
// are Latin-1, so it has no name, and wins only where UTF-8 is ruled out.
var (
	japaneseCharsets = []charset{{"UTF-8", "utf-8"}, {"Shift_JIS", "shift_jis"}, {"EUC-JP", "euc-jp"}}
	charsets         = map[Format][]charset{
		PGN: {{"", "latin1"}, {"UTF-8", "utf-8"}},
		KIF: japaneseCharsets,
		CSA: japaneseCharsets,
	}
)

// detect returns the label of the encoding, of those that a format is found in, that chardet ranks highest.
func detect(head []byte, format Format) string {
	guesses, _ := chardet.NewTextDetector().DetectAll(head) // it fails only by having no guess
	confidence := map[string]int{}
	for _, guess := range guesses {
		confidence[guess.Charset] = guess.Confidence
	}
	return slices.MaxFunc(charsets[format], func(a, b charset) int { return confidence[a.name] - confidence[b.name] }).label
}

func (t text) errEncoding(what string) error {
	return game.Refuse("bad_encoding", "%s cannot be read as %v: name the file's encoding with --encoding", what, t.encoding)
}
