package notation

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/surface"
)

// shogiLetters holds the letter of each role at its index.
const shogiLetters = ".PLNSGBRK"

// writeWestern writes a legal move as "P-7f", "Bx2b+", "S-3c=", "G6i-5h" or "P*5e^".
func writeWestern(p *shogi.Position, m, _ shogi.Move) string {
	b := p.Board()
	if m.Dropped() != 0 {
		return b.Action(m)
	}
	kind := KindOf(p.At(m.From()))
	text := shogiLetters[kind.Role : kind.Role+1]
	if kind.Promoted {
		text = "+" + text
	}
	if len(shogiOrigins(p, kind, m.To())) > 1 {
		text += b.Name(m.From())
	}
	if p.At(m.To()) != 0 {
		text += "x"
	} else {
		text += "-"
	}
	return text + b.Name(m.To()) + promotionMark(p, m, "+", "=")
}

// writeJapanese writes a legal move as "７六歩", "同銀不成", "５八金右" or "５五歩打↑". Left and
// right mean nothing round a ring, so a glued board names the origin: "５八金(49)".
func writeJapanese(p *shogi.Position, m, previous shogi.Move) string {
	b := p.Board()
	if m.Dropped() != 0 {
		text := japaneseDrop(p.Board(), m)
		if len(shogiOrigins(p, KindOf(m.Dropped()), m.To())) == 0 {
			return strings.TrimSuffix(text, "打")
		}
		return text
	}
	kind := KindOf(p.At(m.From()))
	text, promotion := japaneseTarget(p.Board(), m, previous)+kanji[kind][0], promotionMark(p, m, "成", "不成")
	origins := shogiOrigins(p, kind, m.To())
	if len(origins) == 1 {
		return text + promotion
	}
	if words := singleOut(p, origins, m); words != "" && len(b.Seams()) == 0 {
		return text + words + promotion
	}
	return text + promotion + japaneseOrigin(b, m)
}

// writeKIF writes a legal move as that format has it: "７六歩(77)", "同　銀成(42)" or "５五歩打".
func writeKIF(p *shogi.Position, m, previous shogi.Move) string {
	if m.Dropped() != 0 {
		return japaneseDrop(p.Board(), m)
	}
	target, name := japaneseTarget(p.Board(), m, previous), kanji[KindOf(p.At(m.From()))][0]
	if target == "同" {
		target += "　"
	}
	return target + name + promotionMark(p, m, "成", "") + japaneseOrigin(p.Board(), m)
}

func promotionMark(p *shogi.Position, m shogi.Move, taken, declined string) string {
	if m.Promotes() {
		return taken
	}
	if _, err := p.ParseMove(p.Board().Action(m) + "+"); err == nil {
		return declined
	}
	return ""
}

var arrows = strings.NewReplacer("^", "↑", "v", "↓")

func japaneseDrop(b *shogi.Board, m shogi.Move) string {
	facing := b.Action(m)[len("P*5e"):]
	return japaneseTarget(b, m, 0) + kanji[KindOf(m.Dropped())][0] + "打" + arrows.Replace(facing)
}

func japaneseTarget(b *shogi.Board, m, previous shogi.Move) string {
	if previous != 0 && m.To() == previous.To() {
		return "同"
	}
	file, rank := fileAndRank(b, m.To())
	return string('０'+rune(file)) + Numeral(rank)
}

func japaneseOrigin(b *shogi.Board, m shogi.Move) string {
	file, rank := fileAndRank(b, m.From())
	return fmt.Sprintf("(%d%d)", file, rank)
}

func fileAndRank(b *shogi.Board, c surface.Cell) (file, rank int) {
	x, y := b.XY(c)
	return b.Width() - x, y + 1
}

func shogiOrigins(p *shogi.Position, kind Kind, target surface.Cell) []surface.Cell {
	return originsOf(p.AppendMoves(nil), target, func(c surface.Cell) bool { return KindOf(p.At(c)) == kind })
}

// singleOut returns the first words that tell m from its rivals, in the order
// of the Japan Shogi Association: its motion, its side, then both.
func singleOut(p *shogi.Position, origins []surface.Cell, m shogi.Move) string {
	for words := range strings.FieldsSeq("上 引 寄 直 左 右 左上 左引 左寄 右上 右引 右寄") {
		if role := p.At(m.From()).Role(); words == "直" && (role == shogi.Rook || role == shogi.Bishop) {
			continue
		}
		if slices.Equal(described(p, origins, m.To(), words), []surface.Cell{m.From()}) {
			return words
		}
	}
	return ""
}

// described returns the origins that the words fit, as the seat to move sees the board.
func described(p *shogi.Position, origins []surface.Cell, target surface.Cell, words string) []surface.Cell {
	offset := func(c surface.Cell) (right, behind int) {
		x, y := p.Board().XY(c)
		targetX, targetY := p.Board().XY(target)
		if p.ToMove() == shogi.Gote {
			return targetX - x, targetY - y
		}
		return x - targetX, y - targetY
	}
	says := func(word string) bool { return strings.ContainsAny(words, word) }
	moving := slices.DeleteFunc(slices.Clone(origins), func(c surface.Cell) bool {
		right, behind := offset(c)
		return says("上行入直") && behind <= 0 || says("引") && behind >= 0 || says("寄") && behind != 0 || says("直") && right != 0
	})
	return slices.DeleteFunc(slices.Clone(moving), func(c surface.Cell) bool {
		right, _ := offset(c)
		return slices.ContainsFunc(moving, func(rival surface.Cell) bool {
			other, _ := offset(rival)
			return says("左") && other < right || says("右") && other > right
		})
	})
}
