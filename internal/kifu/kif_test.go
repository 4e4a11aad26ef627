package kifu_test

import (
	"strings"
	"testing"
)

const matingProblem = `後手の持駒：残り全部
  ９ ８ ７ ６ ５ ４ ３ ２ １
+---------------------------+
| ・ ・ ・ ・v玉 ・ ・ ・v杏|一
| ・ ・ ・ ・ ・ ・ ・ ・ ・|二
| ・ ・ ・ ・ と ・ ・ ・ ・|三
| ・ ・ ・ ・ ・ ・ ・ ・ ・|四
| ・ ・ ・ ・ ・ ・ ・ ・ ・|五
| ・ ・ ・ ・ ・ ・ ・ ・ ・|六
| ・ ・ ・ ・ ・ ・ ・ ・ ・|七
| ・ ・ ・ ・ ・ ・ ・ ・ ・|八
| ・ ・ ・ ・ ・ ・ ・ ・ ・|九
+---------------------------+
先手の持駒：金　歩十二
`

const matingSetup = "4k3+l/9/4+P4/9/9/9/9/9/9 "

var kifExamples = []example{
	{"an annotated KIF", `# 棋譜ファイル
開始日時：2024/03/09(土) 10:00:00
棋戦：練習対局
手合割：平手　　
先手：表の人
後手：裏の人
手数----指手---------消費時間--
*先手：これはコメントです。
   1 ７六歩(77)   ( 0:01/00:00:01)
   2 ３四歩(33)   ( 0:02/00:00:02)+
&しおり
   3 ２二角不成(88) ( 0:03/00:00:04)
   4 同　銀(31)   ( 0:01/00:00:03)
   5 ４五角打     ( 0:01/00:00:05)
   6 投了         ( 0:09/00:00:12)
まで5手で先手の勝ち

変化：2手
   2 ８四歩(83)   ( 0:02/00:00:02)
`, "表の人 v 裏の人 | 2024-03-09 | 7g7f 3c3d 8h2b 3a2b B*4e | resignation 0"},

	{"moves alone", "1 ▲７六歩(77)\n2 △３四歩(33)\n3 ▲２二角成(88)", "7g7f 3c3d 8h2b+"},
	{"ranks in digits", "1 76歩(77)\n2 ３４歩(33)", "7g7f 3c3d"},
	{"a handicap", "手合割：二枚落ち\n上手：上\n下手：下\n1 ６二銀(71)\n2 投了", "下 v 上 | lnsgkgsnl/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1 | 7a6b | resignation 1"},
	{"a diagram", matingProblem + "1 ５二金打\n2 詰み", matingSetup + "b G12P2r2b3g4s4n3l5p 1 | G*5b"},
	{"a diagram from a game", matingProblem + "手数＝41\n後手番\n42 ４一玉(51)", matingSetup + "w G12P2r2b3g4s4n3l5p 42 | 5a4a"},
	{"a glued board", "曲面：klein\n1 ５十三歩(512)", "klein | 5l5m"},

	{"time", "1 ７六歩(77)\n2 切れ負け", "7g7f | time 0"},
	{"adjourned", "1 ７六歩(77)\n2 中断", "7g7f"},
	{"a summary alone", "1 ７六歩(77)\nまで1手で後手の勝ち", "7g7f | resignation 1"},
	{"a false repetition", "1 ７六歩(77)\n2 千日手", `7g7f | the file ends the game with "千日手"…`},
	{"a foul", "1 ７六歩(77)\n2 ３五歩(33)\n3 反則勝ち", "7g7f | the game was lost by the illegal move 2 ３五歩(33)…"},

	{"an illegal move", "1 ７五歩(77)\n2 投了\n1 ２六歩(27)", "unreachable: move 1 ７五歩(77): the pawn on 7g cannot move to 7e\n2g2f"},
	{"the wrong piece", "1 ７六銀(77)", "wrong_piece: move 1 ７六銀(77): the piece on 7g is a pawn, not a silver"},
	{"同 at the start", "手合割：平手\n1 同　歩(77)", "bad_notation: move 1 同　歩(77): 同 stands for…"},
	{"a lost line", "1 ７六歩(77)\n3 ２六歩(27)", "bad_file: line 2 has move 3 where move 2 should be"},
	{"a file cut in a move", "1 ７六歩(77)\n2 ３四歩(3", "bad_notation: move 2 ３四歩(3…"},
	{"a diagram that lacks a rank", strings.Replace(matingProblem, "| ・ ・ ・ ・ ・ ・ ・ ・ ・|九\n", "", 1), "start_size: the diagram has 8 ranks, but the board has 9"},
	{"another game", "手合割：５五将棋\n1 ５三歩(54)", "unknown_variant…"},
	{"KI2", "▲７六歩 △３四歩", "ki2…"},
}

func TestKIF(t *testing.T) { checkAll(t, kifExamples) }

func FuzzKIF(f *testing.F) { fuzz(f, "game.kif", kifExamples) }
