package notation

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/surface"
)

// ShogiClues is what a text says of a move. Squares are named as in an action.
type ShogiClues struct {
	// Kind has no role if the text names no piece, and From is empty if it names no origin.
	Kind     Kind
	From, To string
	// Words tell rivals apart, as do 左 and 引.
	Words string
	// Drops and Walks are both false if the text leaves open whether the move is a drop.
	Drops, Walks bool
	Promotes     bool
	// Facing is "^", "v" or empty.
	Facing string
}

// ParseShogi returns the legal move that text names, in Western or Japanese
// notation, as in a KIF file, or as an action in any case. Previous is 0 at the start.
func ParseShogi(p *shogi.Position, text string, previous shogi.Move) (shogi.Move, error) {
	plain := strings.ToLower(strings.TrimRight(strings.TrimLeft(compact(text), "▲△▼▽☗☖"), "!?"))
	plain = marks.Replace(plain)
	clues, ok := westernClues(plain)
	if !ok {
		clues, ok = japaneseClues(p.Board(), plain, previous)
	}
	if !ok {
		return 0, game.Refuse("bad_notation", `%.20q is not a move: write one such as "P-7f", "7g7f" or "７六歩"`, text)
	}
	return clues.Move(p)
}

var marks = strings.NewReplacer("↑", "^", "↓", "v", "'", "*", "’", "*")

var western = regexp.MustCompile(`^(?:(\+?)([plnsgbrk]))?(\d[a-w\d])?([-x*]?)(\d[a-z\d])([+=]?)([v^]?)$`)

func westernClues(text string) (ShogiClues, bool) {
	m := western.FindStringSubmatch(text)
	if m == nil || m[2] == "" && m[3] == "" {
		return ShogiClues{}, false
	}
	c := ShogiClues{From: lettered(m[3]), To: lettered(m[5]), Drops: m[4] == "*", Promotes: m[6] == "+", Facing: m[7]}
	c.Kind = Kind{shogi.Role(strings.Index(shogiLetters, strings.ToUpper(m[2]))), m[1] != ""}
	c.Walks = m[4] == "-" || m[4] == "x" || m[6] != ""
	return c, true
}

// lettered turns a square of two digits, as in "P-76", into its name.
func lettered(square string) string {
	if square == "" || square[1] > '9' {
		return square
	}
	return SquareName(square[:1], square[1:])
}

// SquareName names a square by its file's digit and its rank in digits or kanji.
// A rank that no board has gets the letter z, which the rules refuse.
func SquareName(file, rank string) string {
	n, err := strconv.Atoi(rank)
	if err != nil {
		n, _ = ParseNumeral(rank)
	}
	if n < 1 || n > 26 {
		n = 26
	}
	return file + string('a'+rune(n-1))
}

var japanese = regexp.MustCompile(`^(?:(\d)(\d\d?|[一二三四五六七八九十]+)同?|同)(成?.)([左右直上引寄行入]*)(打|成|不成|生|)([v^]?)(?:\(00\)|\((\d)(\d\d?)\))?$`)

func japaneseClues(b *shogi.Board, text string, previous shogi.Move) (ShogiClues, bool) {
	m := japanese.FindStringSubmatch(text)
	if m == nil {
		return ShogiClues{}, false
	}
	kind, ok := ParseKanji(m[3])
	c := ShogiClues{Kind: kind, Words: m[4], Drops: m[5] == "打", Promotes: m[5] == "成", Facing: m[6]}
	c.Walks = m[4] != "" || m[5] != "" && !c.Drops
	if m[7] != "" {
		c.From = SquareName(m[7], m[8])
	}
	if m[1] != "" {
		c.To = SquareName(m[1], m[2])
	} else if previous != 0 {
		c.To = b.Name(previous.To())
	}
	return c, ok
}

// Move returns the legal move that fits the clues.
func (c ShogiClues) Move(p *shogi.Position) (shogi.Move, error) {
	if p.Result() != nil {
		return p.ParseMove("")
	}
	if c.To == "" {
		return 0, game.Refuse("bad_notation", "同 stands for the square of the last move, and there has been none")
	}
	target, err := p.Board().Parse(c.To)
	if err != nil {
		return 0, err
	}
	walks, drops := c.Walks || c.From != "" || c.Kind.Promoted, c.Drops || c.Facing != ""
	switch {
	case walks && drops:
		return 0, game.Refuse("bad_notation", "a drop is of an unpromoted piece from the hand, and only a drop has a facing")
	case c.From != "":
		return c.moveFromOrigin(p)
	}
	origins := described(p, shogiOrigins(p, c.Kind, target), target, c.Words)
	if drops || !walks && len(origins) == 0 && p.Hand(p.ToMove(), c.Kind.Role) > 0 {
		return p.ParseMove(shogiLetters[c.Kind.Role:c.Kind.Role+1] + "*" + c.To + c.Facing)
	}
	return search[shogi.Move]{
		board: p.Board(), noun: c.Kind.String(), target: target,
		fits: func(from surface.Cell) bool { return KindOf(p.At(from)) == c.Kind && p.At(from).Seat() == p.ToMove() },
		try:  func(from surface.Cell) (shogi.Move, error) { return p.ParseMove(c.action(p.Board().Name(from))) },
	}.among(origins)
}

func (c ShogiClues) moveFromOrigin(p *shogi.Position) (shogi.Move, error) {
	from, err := p.Board().Parse(c.From)
	if err != nil {
		return 0, err
	}
	if there := p.At(from); there != 0 && c.Kind.Role != shogi.NoRole && KindOf(there) != c.Kind {
		return 0, errWrongPiece(c.From, KindOf(there), c.Kind)
	}
	return p.ParseMove(c.action(c.From))
}

func (c ShogiClues) action(from string) string {
	if c.Promotes {
		return from + c.To + "+"
	}
	return from + c.To
}

func errWrongPiece(square string, there, named any) error {
	return game.Refuse("wrong_piece", "the piece on %s is a %v, not a %v", square, there, named)
}
