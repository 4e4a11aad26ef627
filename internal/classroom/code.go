package classroom

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/tabletope/tabletope/game"
)

const (
	// alphabet has nothing that passes for another letter or digit from the back of a room, and no vowel to spell a word with.
	alphabet   = "CDFHJKMNPRTWXY3479"
	codeLength = 6
	// maxTyped bounds a code as typed, in bytes.
	maxTyped = 64
)

// NewCode draws a code from a random number.
func NewCode(luck uint64) string {
	code := make([]byte, codeLength)
	for i := range code {
		code[i], luck = alphabet[luck%uint64(len(alphabet))], luck/uint64(len(alphabet))
	}
	return string(code)
}

// ParseCode reads a code in either case, with any spaces or dashes, and in the full width of a Chinese keyboard.
func ParseCode(typed string) (string, error) {
	if len(typed) <= maxTyped {
		code := strings.Map(plain, width.Fold.String(typed))
		if len(code) == codeLength && strings.Trim(code, alphabet) == "" {
			return code, nil
		}
	}
	return "", game.Refuse("bad_code", "a class's code is %d of %s, not %.20q", codeLength, alphabet, typed)
}

func plain(r rune) rune {
	if unicode.In(r, unicode.White_Space, unicode.Pd, unicode.Cf) {
		return -1
	}
	return unicode.ToUpper(r)
}
