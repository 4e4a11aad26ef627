package kifu

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/tabletope/tabletope/game"
)

// Only these begin a game, so that any other line between games is a title.
const (
	pgnTagOpening = `\[\s*\w+\s*["“]`
	// pgnMoveOpening is a numbered move, or two moves with no number.
	pgnMoveOpening = `(?:\d+[\s.…]+|` + pgnMoveShape + `\s+)` + pgnMoveShape
	pgnMoveShape   = `(?i:[NBRQK♔-♟]?[a-h]?\d*[-x]?[a-h](?:1[0-4]|[1-9])[NBRQ]?\b|[O0][-–][O0])`
)

var (
	opensTag   = regexp.MustCompile(`^` + pgnTagOpening)
	opensMoves = regexp.MustCompile(`^` + pgnMoveOpening)
	firstMove  = regexp.MustCompile(`^1\.?\s*` + pgnMoveShape)
	eventTag   = regexp.MustCompile(`^(?i)\[\s*Event\s*"`)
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
	if p.beginsAnother(line) {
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

// beginsAnother keeps a game that lacks its result, or a comment that is never closed, from swallowing the next game.
func (p *pgnParser) beginsAnother(line string) bool {
	if p.commentLine > 0 {
		return eventTag.MatchString(line) || p.afterBlank && pgnTag.MatchString(line)
	}
	return p.inMoves && (p.depth == 0 || p.afterBlank) && len(p.draft.moves) > 1 && firstMove.MatchString(line)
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
	case line[0] == '[' && (p.draft != nil && !p.inMoves || opensTag.MatchString(line)):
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
	name := strings.ToLower(m[1])
	if _, again := p.tags[name]; again && name == "event" {
		p.finish()
	}
	p.keepTag(name, unescape.Replace(m[2]))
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

var plainSigns = strings.NewReplacer("–", "-", "—", "-", "½", "1/2")

// resultOf returns the result that a word spells, or "".
func resultOf(word string) string {
	result := plainSigns.Replace(word)
	if result == "1/2" {
		return "1/2-1/2"
	}
	if _, decided := pgnWinners[result]; decided || result == "*" {
		return result
	}
	return ""
}

func (p *pgnParser) readWord(word string) {
	if p.result = resultOf(word); p.result != "" {
		p.finish()
		return
	}
	// A move's number may be joined to it, but the zeros of 0-0 are no number.
	if rest := strings.TrimLeft(word, "0123456789"); !strings.HasPrefix(plainSigns.Replace(rest), "-") {
		word = strings.TrimLeft(rest, ".…")
	}
	if isMove(word) {
		p.draft.add(word)
	}
}

// isMove is false of annotations such as $1, !? and +-. It is true of a null move, which the rules refuse.
func isMove(word string) bool {
	return word == "--" || word != "e.p." && word != "ep" && !strings.HasPrefix(word, "$") &&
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
