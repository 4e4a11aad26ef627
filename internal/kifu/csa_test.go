package kifu_test

import (
	"strings"
	"testing"
)

const csaDiagram = `P1 *  *  *  * -OU *  *  * -NY
P2 *  *  *  *  *  *  *  *  *
P3 *  *  *  * +TO *  *  *  *
P4 *  *  *  *  *  *  *  *  *
P5 *  *  *  *  *  *  *  *  *
P6 *  *  *  *  *  *  *  *  *
P7 *  *  *  *  *  *  *  *  *
P8 *  *  *  *  *  *  *  *  *
P9 *  *  *  *  *  *  *  *  *
`

var csaExamples = []example{
	{"an annotated CSA", `'練習の棋譜です
V2.2
N+表の人, 初段
N-裏の人
$START_TIME:2024/03/09 10:00:00
PI
+
+7776FU
T1
'* 角道を開ける, +2726FU
-3334FU,T2
+8822UM,T3,-3122GI,T1
+0045KA
%TORYO
`, "表の人, 初段 v 裏の人 | 2024-03-09 | 7g7f 3c3d 8h2b+ 3a2b B*4e | resignation 0"},

	{"on one line", "V2.2,N+A,N-B,PI,+,+7776FU,%TIME_UP", "A v B | 7g7f | time 0"},
	{"lower case", "PI\n+\n+7776fu", "7g7f"},
	{"a handicap", "PI82HI22KA\n-\n-7162GI", "lnsgkgsnl/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1 | 7a6b"},
	{"a diagram", csaDiagram + "P+00KI\nP-00AL\n+\n+0052KI\n%TSUMI", matingSetup + "b G2r2b3g4s4n3l17p 1 | G*5b"},
	{"piece by piece", "P-51OU11NY\nP+53TO00KI\n+", matingSetup + "b G 1"},
	{"a foul", "+7776FU\n-3335FU\n%ILLEGAL_MOVE", "7g7f | the game was lost by the illegal move 2 -3335FU…"},

	{"several games", "PI\n+\n+7776FU\n/\nPI\n+\n+7775FU\n/\nPI\n+\n+2726FU", "7g7f\nunreachable: move 1 +7775FU…\n2g2f"},
	{"out of turn", "PI\n+\n-3334FU", "not_your_turn: move 1 -3334FU: it is not the turn of gote (-)"},
	{"a move after the end", "+7776FU\n%TORYO\n-3334FU", "bad_file: line 3 has a move after the end of the game"},
	{"a file cut in a move", "+7776FU\n-33", "bad_notation: move 2 -33…"},
	{"a file cut in a diagram", strings.Split(csaDiagram, "P9")[0], "start_size…"},
	{"a piece that is not there", "PI55HI\n+", "bad_file: line 1 takes away 55HI, which is not there"},
}

func TestCSA(t *testing.T) { checkAll(t, csaExamples) }

func FuzzCSA(f *testing.F) { fuzz(f, "game.csa", csaExamples) }
