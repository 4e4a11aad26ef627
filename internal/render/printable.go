package render

import (
	"strings"
	"unicode"
)

// Printable replaces whatever could command a terminal, reorder a line or break
// an XML file, so that a stranger's text can only ever be read.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) || unicode.Is(unicode.Join_Control, r) {
			return r
		}
		return unicode.ReplacementChar
	}, text)
}
