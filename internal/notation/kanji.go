package notation

import (
	"slices"
	"strings"

	"github.com/tabletope/tabletope/games/shogi"
)

// Kind is what a shogi piece is, whoever owns it and however it faces.
type Kind struct {
	Role     shogi.Role
	Promoted bool
}

// KindOf returns the kind of a piece.
func KindOf(piece shogi.Piece) Kind { return Kind{piece.Role(), piece.Promoted()} }

func (k Kind) String() string {
	if k.Promoted {
		return "promoted " + k.Role.String()
	}
	return k.Role.String()
}

// kanji lists each kind's name in a move, its one character in a diagram, and
// other names in use, among them the Chinese ones.
var kanji = map[Kind][]string{
	{shogi.Pawn, false}:   {"歩", "歩", "步"},
	{shogi.Lance, false}:  {"香", "香"},
	{shogi.Knight, false}: {"桂", "桂"},
	{shogi.Silver, false}: {"銀", "銀", "银"},
	{shogi.Gold, false}:   {"金", "金"},
	{shogi.Bishop, false}: {"角", "角"},
	{shogi.Rook, false}:   {"飛", "飛", "飞"},
	{shogi.King, false}:   {"玉", "玉", "王"},
	{shogi.Pawn, true}:    {"と", "と"},
	{shogi.Lance, true}:   {"成香", "杏"},
	{shogi.Knight, true}:  {"成桂", "圭"},
	{shogi.Silver, true}:  {"成銀", "全", "成银"},
	{shogi.Bishop, true}:  {"馬", "馬", "马"},
	{shogi.Rook, true}:    {"龍", "龍", "竜", "龙"},
}

// Kanji returns the one character that stands for the kind in a diagram.
func (k Kind) Kanji() string { return kanji[k][1] }

// ParseKanji returns the kind that has the given Japanese name.
func ParseKanji(name string) (Kind, bool) {
	for kind, names := range kanji {
		if slices.Contains(names, name) {
			return kind, true
		}
	}
	return Kind{}, false
}

// maxNumeral is above the number of pieces that a hand can hold.
const maxNumeral = 199

var digits = strings.Split(" 一 二 三 四 五 六 七 八 九", " ")

// Numeral writes a number from 1 to 199 in kanji.
func Numeral(n int) string {
	text := strings.Repeat("百", n/100)
	switch tens := n / 10 % 10; {
	case tens == 1:
		text += "十"
	case tens > 1:
		text += digits[tens] + "十"
	}
	return text + digits[n%10]
}

// ParseNumeral undoes [Numeral].
func ParseNumeral(text string) (int, bool) {
	for n := 1; n <= maxNumeral; n++ {
		if Numeral(n) == text {
			return n, true
		}
	}
	return 0, false
}
