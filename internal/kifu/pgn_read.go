package kifu

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/tabletope/tabletope/game"
)

// Only these begin a game, so that any other line between games is a title.
const (
	pgnTagOpening  = `\[\s*\w+\s*["“]`
	pgnMoveOpening = `\d+\s*\.[\s.…]*(?:[NBRQK♔-♟]?[a-h]?\d*[-x]?[a-h]\d|[O0]-[O0])`
)

var (
	opensTag   = regexp.MustCompile(`^` + pgnTagOpening)
	opensMoves = regexp.MustCompile(`^` + pgnMoveOpening)
	// pgnTag forgives quotes that were not escaped, as many programs write them.
	pgnTag   = regexp.MustCompile(`^\[\s*(\w+)\s*"((?:\\.|.)*?)"\s*\]`)
	unescape = strings.NewReplacer(`\\`, `\`, `\"`, `"`)
)

type pgnParser struct {
	*scanner
	pgnGame
	// commentLine is the line of the brace that is open, or 0.
	commentLine int
	afterBlank  bool
}

type pgnGame struct {
	tags    map[string]string
	inMoves bool
	// depth counts the open variations, and variationLine is the line of the outermost.
	depth, variationLine int
	result               string
}

func (p *pgnParser) read(line string) {
	// A comment that is never closed must not swallow the games after it.
	if p.commentLine > 0 && p.afterBlank && pgnTag.MatchString(line) {
		p.finish()
	}
	p.afterBlank = line == ""
	if p.commentLine == 0 && strings.HasPrefix(line, "%") {
		return
	}
	for line != "" && !p.stopped {
		line = strings.TrimLeftFunc(p.readToken(line), unicode.IsSpace)
	}
}

// readToken returns the rest of the line.
func (p *pgnParser) readToken(line string) string {
	switch {
	case p.commentLine > 0:
		_, rest, closed := strings.Cut(line, "}")
		if closed {
			p.commentLine = 0
		}
		return rest
	case line[0] == '{':
		p.commentLine = p.line
		return line[1:]
	case line[0] == '[' && opensTag.MatchString(line):
		return p.readTag(line)
	case line[0] == ';', p.draft == nil && !opensMoves.MatchString(line):
		return ""
	}
	p.current()
	p.inMoves = true
	if line[0] == '(' || line[0] == ')' {
		p.readParenthesis(line[0])
		return line[1:]
	}
	end := len(line)
	if i := strings.IndexFunc(line[1:], func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("{;()[$*", r) }); i >= 0 {
		end = 1 + i
	}
	if p.depth == 0 {
		p.readWord(line[:end])
	}
	return line[end:]
}

func (p *pgnParser) readTag(line string) string {
	m := pgnTag.FindStringSubmatch(line)
	if p.inMoves {
		p.finish()
	}
	if m == nil {
		p.damaged(`has a broken tag: write it as [Name "value"], not %.40q`, line)
		return ""
	}
	// A tag that comes again begins another game, after one that had no moves.
	if _, again := p.tags[m[1]]; again && m[1] == "Event" {
		p.finish()
	}
	p.keepTag(m[1], unescape.Replace(m[2]))
	return line[len(m[0]):]
}

func (p *pgnParser) readParenthesis(mark byte) {
	switch {
	case mark == '(' && p.depth == 0:
		p.depth, p.variationLine = 1, p.line
	case mark == '(':
		p.depth++
	case p.depth == 0:
		p.damaged("closes a variation that was never opened")
	default:
		p.depth--
	}
}

var resultSpellings = strings.NewReplacer("–", "-", "—", "-", "½", "1/2")

func (p *pgnParser) readWord(word string) {
	if _, isResult := pgnWinners[resultSpellings.Replace(word)]; isResult || word == "*" {
		p.result = resultSpellings.Replace(word)
		p.finish()
		return
	}
	// A move's number may be joined to it, but the zeros of 0-0 are no number.
	if rest := strings.TrimLeft(word, "0123456789"); !strings.HasPrefix(rest, "-") {
		word = strings.TrimLeft(rest, ".…")
	}
	if isMove(word) {
		p.draft.add(word)
	}
}

// isMove is false of annotations such as $1, !? and +-. It is true of a null move, which the rules refuse.
func isMove(word string) bool {
	return word == "--" || word != "e.p." && !strings.HasPrefix(word, "$") &&
		strings.ContainsFunc(word, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
}

func (p *pgnParser) finish() {
	switch {
	case p.commentLine > 0:
		p.current().fail(game.Refuse("bad_file", "the comment that begins on line %d is never closed", p.commentLine))
	case p.depth > 0:
		p.current().fail(game.Refuse("bad_file", "the variation that begins on line %d is never closed", p.variationLine))
	case p.draft == nil:
		return
	}
	p.applyTags()
	p.endGame()
	p.pgnGame, p.commentLine = pgnGame{}, 0
}
