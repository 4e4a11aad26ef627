package kifu

import (
	"io"
	"regexp"
	"slices"
	"strings"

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

var sgfCharset = regexp.MustCompile(`(?i)(?:^|[\s(;\]])CA\s*\[([\w .:-]+)\]`)

// decodeAsDeclared believes the first CA property of an SGF file, before any "\" or "]" is looked for.
// With none that is known it takes UTF-8, as today's programs do, and not the standard's Latin-1, which would never fail.
func decodeAsDeclared(r io.Reader, head []byte) (decoded io.Reader, name string) {
	if declared := sgfCharset.FindSubmatch(head); declared != nil {
		// A file in which that could be found is not UTF-16, whatever it says.
		if decoded, name, ok := decode(r, string(declared[1])); ok && !strings.HasPrefix(strings.ToLower(name), "utf-") {
			return decoded, name
		}
	}
	return r, "UTF-8"
}

func (t text) errEncoding(what string) error {
	return game.Refuse("bad_encoding", "%s cannot be read as %v: name the file's encoding with --encoding", what, t.encoding)
}
