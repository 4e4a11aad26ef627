package critters

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/tabletope/tabletope/game"
)

// maxHeaderBytes is how far into a file its cells must start.
const maxHeaderBytes = 1 << 20

// emulatedRule is the five-state rule by which Golly's own samples run Critters.
const emulatedRule = "crittersmargolus_emulated"

// header is what a file says before its cells.
type header struct {
	lines      int // how many it takes
	box, board Cell
	corner     Cell
	generation int
	edge       Edge
	rule       string
	wholeBoard bool // it starts at the origin, as what WriteRLE writes does
	mcell      bool // cells are on lines that start with #L
}

func (h *header) emulated() bool { return h.rule == emulatedRule }

func (h *header) parseRule() (Rule, error) {
	if h.rule == "" || h.emulated() {
		return crittersRule, nil
	}
	return ParseRule(h.rule)
}

// readHeader reads the start of a file up to its cells, and returns the rest.
// Lines that are not comments are a title if a size follows, and otherwise cells.
func readHeader(text string) (h *header, rest string, err error) {
	h = &header{}
	rest = strings.TrimPrefix(text, "\uFEFF")
	cells, linesBefore := "", 0
	for rest != "" {
		raw, after := cutLine(rest)
		line := strings.ToLower(strings.Join(strings.Fields(raw), ""))
		understood := true
		switch {
		case h.mcell && isMCellData(strings.TrimSpace(raw)):
			return h, rest, nil
		case strings.HasPrefix(line, "x="), strings.HasPrefix(line, `"x=`):
			if h.lines++; !h.readSize(strings.Trim(line, `"`)) {
				return nil, "", badLine(h.lines, raw)
			}
			return h, after, nil
		case strings.HasPrefix(line, "#"):
			understood = h.readComment(line)
		case line != "" && cells == "":
			cells, linesBefore = rest, h.lines
		}
		if h.lines++; !understood {
			return nil, "", badLine(h.lines, raw)
		}
		if rest = after; strings.ContainsAny(line, "$!") && strings.Trim(line, "0123456789abo.$!") == "" {
			break
		}
	}
	switch {
	case cells != "":
		h.lines = linesBefore
		return h, cells, nil
	case len(text) == maxHeaderBytes:
		return nil, "", game.Refuse("too_large", "the comments before the pattern are over the limit of %d bytes", maxHeaderBytes)
	}
	return nil, "", game.Refuse("bad_rle", "there is no pattern: RLE has a line such as \"x = 4, y = 2\" and then cells such as \"b2o$o2bo!\"")
}

func badLine(number int, line string) error {
	return game.Refuse("bad_rle", "line %d: cannot understand %.80q", number, strings.TrimSpace(line))
}

func cutLine(text string) (line, rest string) {
	end := strings.IndexAny(text, "\r\n")
	if end < 0 {
		return text, ""
	}
	return text[:end], strings.TrimPrefix(strings.TrimPrefix(text[end:], "\r"), "\n")
}

// isMCellData tells #L from any other keyword that starts so.
func isMCellData(line string) bool {
	return len(line) > 2 && strings.EqualFold(line[:2], "#L") && (line[2] == ' ' || line[2] == '\t')
}

// readSize takes "x=4,y=2,rule=…". Like the other readers of a line, it is
// given it in lower case and without spaces, and reports whether it made sense.
func (h *header) readSize(line string) bool {
	size, rule, _ := strings.Cut(line, "rule=")
	width, height, _ := strings.Cut(strings.TrimPrefix(size, "x="), "y=")
	var ok bool
	h.box, ok = parseSize(strings.TrimRight(width, ","), strings.TrimRight(height, ","))
	return ok && (rule == "" || h.readRule(rule))
}

// readRule takes a rule's name, and perhaps Golly's suffix for a torus, ":t50,40"
// or ":t50", or for a bounded plane, to which a frame is nearest.
func (h *header) readRule(text string) bool {
	var suffix string
	if h.rule, suffix, _ = strings.Cut(text, ":"); suffix == "" {
		return true
	}
	width, height, _ := strings.Cut(suffix[1:], ",")
	var ok bool
	h.board, ok = parseSize(width, cmp.Or(height, width))
	h.edge = map[byte]Edge{'t': Torus, 'p': Frame}[suffix[0]]
	return ok && h.edge != ""
}

func (h *header) readComment(line string) bool {
	if fields, ok := strings.CutPrefix(line, "#cxrle"); ok {
		return h.readPosition(fields)
	}
	if line == strings.ToLower(strings.ReplaceAll(frameComment, " ", "")) {
		h.edge = Frame
	}
	if h.mcell = h.mcell || strings.HasPrefix(line, "#mcell"); !h.mcell {
		return true
	}
	if rule, ok := strings.CutPrefix(line, "#rule"); ok {
		return h.readRule(rule)
	}
	if line == "#wrap0" {
		h.edge = Frame
	}
	if size, ok := strings.CutPrefix(line, "#board"); ok {
		width, height, _ := strings.Cut(size, "x")
		h.board, ok = parseSize(width, height)
		return ok
	}
	return true
}

// readPosition takes "pos=-3,5gen=7", of which either part may be first or absent.
func (h *header) readPosition(fields string) bool {
	value := func(key, absent string) string {
		_, text, found := strings.Cut(fields, key)
		if !found {
			return absent
		}
		return text[:len(text)-len(strings.TrimLeft(text, "0123456789+-,"))]
	}
	x, y, _ := strings.Cut(value("pos=", "0,0"), ",")
	var okX, okY, okGeneration bool
	h.corner.X, okX = parseNumber(x)
	h.corner.Y, okY = parseNumber(strings.TrimSuffix(y, ","))
	h.generation, okGeneration = parseNumber(strings.ReplaceAll(value("gen=", "0"), ",", ""))
	h.wholeBoard = strings.Contains(fields, "pos=") && h.corner == Cell{}
	return okX && okY && okGeneration
}

func parseSize(width, height string) (Cell, bool) {
	x, okX := parseNumber(width)
	y, okY := parseNumber(height)
	return Cell{y, x}, okX && okY && min(x, y) >= 0
}

// parseNumber leaves room to add without overflow.
func parseNumber(text string) (int, bool) {
	n, err := strconv.Atoi(text)
	return n, err == nil && -math.MaxInt/4 <= n && n <= math.MaxInt/4
}
