package kifu

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tabletope/tabletope/game"
)

const (
	// sgfShape is a game's opening, or as much of it as a line holds.
	sgfShape = `\(\s*(?:;[(;\s]*(?:[A-Za-z]+\s*\[|\)|$)|[A-Z]{1,2}\[|$)`
	// endOfFile is no character.
	endOfFile = -1
	// Longer names are cut, and so are longer values. A list of every point of any board is shorter.
	maxPropertyName, maxValueBytes = 20, 16 << 10
)

// property is one value of a property of SGF, without its escapes.
type property struct {
	name, value string
	line        int
}

func (p property) String() string { return p.name + "[" + clip(p.value, maxMoveRunes) + "]" }

// sgfParser reads by characters, since a game may be all one line. A game's main
// line is whatever comes before its first ")", so variations need only be counted.
type sgfParser struct {
	*scanner
	in *bufio.Reader
	// next is the character to be read, and err why there is none.
	next rune
	err  error
	game *sgfGame
	// garbled is the first line of the game with bytes that are not of the encoding, or 0.
	garbled int
}

// readSGF returns the failure, if any, of the reader under s.
func readSGF(s *scanner) error {
	p := &sgfParser{scanner: s, in: bufio.NewReader(s.text)}
	for p.advance(); !p.stopped && p.findGame(); {
		p.readGame()
	}
	if errors.Is(p.err, io.EOF) {
		return nil
	}
	return p.err
}

// advance gives LF for every kind of line end.
func (p *sgfParser) advance() {
	if p.next == '\n' {
		p.line++
	}
	if p.err == nil {
		p.next, _, p.err = p.in.ReadRune()
	}
	switch {
	case p.err != nil:
		p.next = endOfFile
	case p.next == '\r':
		if p.next = '\n'; p.peek(1) == "\n" {
			_, _ = p.in.Discard(1) // it is buffered
		}
	}
}

func (p *sgfParser) peek(bytes int) string {
	ahead, _ := p.in.Peek(bytes) // the next read meets the same error
	return string(ahead)
}

// sees skips white space, and reports whether r comes next.
func (p *sgfParser) sees(r rune) bool {
	for unicode.IsSpace(p.next) {
		p.advance()
	}
	return p.next == r
}

// findGame skips titles and other text, and then a game's "(". Some programs leave out the ";" after it.
func (p *sgfParser) findGame() bool {
	for p.next != endOfFile {
		opens := p.next == '('
		if p.advance(); opens && (p.sees(';') || unicode.IsUpper(p.next) && strings.HasSuffix(p.peek(2), "[")) {
			return true
		}
	}
	return false
}

func (p *sgfParser) beginGame() {
	p.game, p.garbled = &sgfGame{draft: p.current(), facts: map[string]string{}}, 0
}

func (p *sgfParser) readGame() {
	p.beginGame()
	onMainLine, opened := true, false
	for depth := 1; depth > 0 && !p.stopped; {
		node := p.readNode(onMainLine)
		if opened && len(p.game.moves) > 0 && isRoot(node) {
			p.damaged("begins a game, and the one before is never closed")
			p.finishGame()
			p.beginGame()
			depth = 1
		}
		p.keep(node)
		opened = p.next == '(' || opened && len(node) == 0
		switch p.next {
		case '(':
			depth++
		case ')':
			depth, onMainLine = depth-1, false
		case ';':
		case endOfFile:
			if !errors.Is(p.err, io.EOF) {
				return
			}
			depth = 0
			p.broken("ends the file before the game's closing \")\"")
		default:
			p.broken("has a stray %q, where a property such as B[pd] should be; a \"]\" in a text needs a \"\\\" before it", p.next)
		}
		p.advance()
	}
	p.finishGame()
}

func (p *sgfParser) finishGame() {
	p.emit(Entry{Meta: p.draft.meta(), Load: p.game.play})
	p.draft = nil
}

// broken blames a fault of syntax on the encoding, if that is known to be wrong.
func (p *sgfParser) broken(format string, args ...any) {
	switch {
	case p.draft.err != nil:
	case p.garbled > 0:
		p.draft.fail(p.errGarbled(p.garbled))
	default:
		p.damaged(format, args...)
	}
}

// readNode reads up to what is no property, and returns those that a record has a use for.
func (p *sgfParser) readNode(wanted bool) (node []property) {
	for !p.sees(endOfFile) && isLetter(p.next) {
		name := p.readName()
		if !p.sees('[') && p.next != endOfFile {
			p.broken("has a word with no value in brackets after it; a \"]\" in a text needs a \"\\\" before it")
		}
		for p.sees('[') {
			found := property{name: name, line: p.line}
			if found.value = p.readValue(); wanted && sgfKept[name] && p.game.affords(found) {
				node = append(node, found)
			}
		}
	}
	return node
}

func isLetter(r rune) bool { return r < utf8.RuneSelf && unicode.IsLetter(r) }

// readName takes the capitals, as FF[3] does of "AddBlack", or if there are none, all the letters.
// Digits are FF[1]'s, and are still found in private properties.
func (p *sgfParser) readName() string {
	var letters []rune
	for ; isLetter(p.next) || unicode.IsDigit(p.next); p.advance() {
		if len(letters) < maxPropertyName {
			letters = append(letters, p.next)
		}
	}
	capitals := strings.Join(strings.FieldsFunc(string(letters), unicode.IsLower), "")
	return cmp.Or(capitals, strings.ToUpper(string(letters)))
}

// readValue reads SGF's SimpleText, in which all white space is a space.
func (p *sgfParser) readValue() string {
	var value strings.Builder
	var r rune
	garbled := false
	for p.advance(); p.next != ']' && p.next != endOfFile; p.advance() {
		if p.next == '\\' {
			// In Shift-JIS, GBK and Big5 this may be half of a character, and the moves after it would be lost.
			if garbled && r >= utf8.RuneSelf {
				p.draft.fail(p.errGarbled(p.line))
			}
			if p.advance(); p.next == '\n' {
				continue
			}
		}
		if r = p.next; r == utf8.RuneError {
			garbled, p.garbled = true, cmp.Or(p.garbled, p.line)
		} else if unicode.IsSpace(r) {
			r = ' '
		}
		if value.Len() < maxValueBytes {
			value.WriteRune(r)
		}
	}
	p.advance()
	return strings.TrimSpace(value.String())
}

func (p *sgfParser) errGarbled(line int) error {
	return game.Refuse("bad_encoding", "line %d cannot be read as %s, so the file's CA property is missing or wrong: "+
		"name its encoding with --encoding, such as shift_jis, gbk, big5 or euc-kr", line, p.encoding)
}
