package kifu_test

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/kifu"
)

var sgfExamples = []example{
	{"an annotated SGF", `(
;FF[4]GM[1]CA[UTF-8]SZ[9]KM[6.50]
PB[黑 [A\]]PW[B\\]DT[2024-03-09,10]RE[W+Resign]
C[A comment with ( and ;B[aa\]
over two lines]
;B[ee]LB[aa:x][bb:y]
(;W[ec]C[)]
  (;B[ci])
  (;B[gg];W[aa]))
(;W[gc]))
`, `黑 [A] v B\ | 2024-03-09 | 9 | 6.5 | E5 E7 C1 | resignation 1`},

	{"nothing said", "(;)", "19 | 0"},
	{"no first semicolon", "(\nTE[x]\n;B[pd])", "19 | 0 | Q16"},
	{"a title on the game's line", "Game one: (;SZ[5]C[{];B[aa])", "5 | 0 | A5"},
	{"a digit in a property's name", "(;SZ[5];B[aa]LZ2[x]B2[bb])", "5 | 0 | A5"},
	{"the dialect of the Nihon Ki-in", "(\r\nRD[2025-06-12]KO[黒6目半];B[pd])(;DT[2024-03-09]RD[2025-06-12]KM[0]KO[5])(;KO[互先])(;B[pd]KO[])",
		"2025-06-12 | 19 | 6.5 | Q16\n2024-03-09 | 19 | 0\n19 | 0 | KO[互先] is taken as a komi of 0\n19 | 0 | Q16"},
	{"a collection", "(;SZ[5];B[aa]) Next (a draw): (;SZ[5:5]RE[Draw];B[ee])", "5 | 0 | A5\n5 | 0 | E1 | agreement -1"},
	{"the names of FF[3]", "(;GaMe[1]SiZe[5]AddBlack[aa]PLayer[2];White[bb])", "5 | 0 | A5;;w | B4"},
	{"one case", "(;sz[5];b[ab])(;SZ[5];B[AB])", "5 | 0 | A4\n5 | 0 | A4"},
	{"breaks in a name", "(;PB[so\\\nft]PW[ha\nrd\tx])", "soft v ha rd x | 19 | 0"},
	{"passes", "(;B[];W[aa];B[tt])", "19 | 0 | pass A19 pass"},
	{"tt on a larger board", "(;SZ[21];B[tt])", "21 | 0 | U2"},

	{"a handicap", "(;HA[2]AB[dp]\n[pd];W[dd])", "19 | 0 | Q16 D4;;w | D16"},
	{"a handicap and no move", "(;HA[2]AB[dp][pd])", "19 | 0 | Q16 D4;;w"},
	{"a handicap after the root", "(;HA[2];C[x];AB[dp];AB[pd];W[dd])", "19 | 0 | Q16 D4;;w | D16"},
	{"a handicap as moves", "(;HA[3];B[aa];B[bb];B[cc];W[dd])", "19 | 0 | A19 B18 C17;;w | D16"},
	{"black moves that capture", "(;SZ[5]AW[aa];B[ab];B[ba])", "5 | 0 | ;A5;b | A4 pass B5 | one side plays twice running at move 2…"},
	{"black moves on a stone", "(;AW[aa];B[aa];B[bb])(;B[aa];B[aa])", "occupied: move 1 B[aa]…\noccupied: move 2 B[aa]…"},
	{"a handicap as a number", "(;HA[2];W[dd])", "19 | 0 | Q16 D4;;w | D16 | the file does not say where its 2 handicap stones stand…"},
	{"a handicap of one", "(;HA[1];B[dd];W[pp])", "19 | 0 | D16 Q4"},
	{"rectangles", "(;SZ[5]AB[aa:cb]AW[ee:de];AE[ba:bb]PL[W])", "5 | 0 | A5 C5 A4 C4;D1 E1;w"},
	{"a move before its node's set-up", "(;SZ[5]W[bb]AB[aa])", "5 | 0 | A5;;w | B4"},
	{"a set-up after the end", "(;SZ[5];B[aa];AE[aa])", "5 | 0 | A5 | the changes to the board after the last move, from AE[aa] on line 1…"},

	{"komi", "(;KM[6,5])(;KM[ ７.５ ])(;KM[5目半])(;KM[-3 points])(;KM[])(;KM[650.0])", "19 | 6.5\n19 | 7.5\n19 | 5.5\n19 | -3\n19 | 0\n19 | 650"},
	{"komi in other units", "(;KM[650])(;KM[3.75])(;KM[375])", "19 | 6.5 | KM[650] is taken as a komi of 6.5\n19 | 7.5 | KM[3.75]…\n19 | 7.5 | KM[375]…"},
	{"komi in stones", "(;KM[3子])(;KM[黑贴3又3/4子])", "19 | 6 | KM[3子] is taken as a komi of 6\n19 | 7.5 | KM[黑贴3又3/4子]…"},
	{"komi that White gives", "(;KM[-650])(;KM[5 reverse])", "19 | -6.5 | KM[-650]…\n19 | 5 | KM[5 reverse] is taken as a komi of 5"},
	{"results", "(;RE[B+T])(;RE[w+forfeit])(;RE[Black + R])(;RE[Void])", "19 | 0 | time 0\n19 | 0 | abandonment 1\n19 | 0 | resignation 0\n19 | 0"},
	{"a count with no passes", "(;RE[B+2.5];B[aa])", `19 | 0 | A19 | the file ends the game with "B+2.5"…`},
	{"another count", "(;SZ[3]RE[W+1];B[aa];W[];B[])", `3 | 0 | A3 pass pass | the file's result is "W+1", and ours is "B+9"…`},
	{"three passes", "(;SZ[3]RE[B+8];B[aa];W[];B[];W[])", "3 | 0 | A3 pass pass"},
	{"a resignation while counting", "(;RE[B+R];B[];W[])", "19 | 0 | agreed | pass pass | resignation 0"},
	{"play after two passes", "(;SZ[3];B[];W[];B[aa])(;SZ[3];B[];W[];W[aa])", "3 | 0 | agreed | pass pass dead resume A3 | play goes on after two passes at move 3…\n3 | 0 | agreed | pass pass resume A3 | play…"},
	{"a pass left out", "(;SZ[3];B[aa];W[bb];W[cc])", "3 | 0 | A3 B2 pass C1 | one side plays twice running at move 3…"},
	{"a glued board", "(;SZ[3]TTSURFACE[genus2];B[af];TTACTION[C6])", "genus2 | 3 | 0 | A1 C6"},

	{"an illegal move", "(;B[aa];W[aa])(;B[bb])", "occupied: move 2 W[aa]: A19 is taken\n19 | 0 | B18"},
	{"no such point", "(;SZ[9];B[jj])(;B[4-4])(;SZ[9]AB[aa:zz])", "off_board: move 1 B[jj]…\nbad_notation: move 1 B[4-4]…\noff_board: line 1 has AB[aa:zz]…"},
	{"letters on a lattice", "(;SZ[2]TTSURFACE[cubic];B[aa])", "off_board…"},
	{"a dead set-up", "(;AB[aa]AW[ab][ba])", "start_no_liberty…"},
	{"a set-up in the middle", "(;B[aa]\n;AE[aa];W[bb])", "edited_board: line 2 changes the board with AE[aa]…"},
	{"a handicap with no usual points", "(;SZ[5]HA[2])", "bad_handicap…"},
	{"sizes", "(;SZ[9:13])(;SZ[26])", "bad_option: SZ[9:13] is not the size of a square board\nbad_option: a Go board on plane has a size from 2 to 25…"},
	{"no komi", "(;KM[6.3])(;KM[six])(;KM[3 3/4])", "bad_option: KM[6.3] is not a komi…\nbad_option: KM[six]…\nbad_option: KM[3 3/4]…"},
	{"gomoku", "(;GM[4];B[hh];W[hi]RE[B+R])", "15 | h8 h9 | resignation 0"},
	{"another game", "(;GM[2];B[aa])", "unknown_game: GM[2] is a game other than Go…"},
	{"a file cut short", "(;B[aa]\r\n;W[b", "bad_file: line 2 ends the file before the game's closing…"},
	{"a game cut short", "(;GM[1];B[aa]\n(;SZ[3]GM[1];B[bb])", "bad_file: line 2 begins a game, and the one before is never closed\n3 | 0 | B2"},
	{"a bracket with no escape", "(;C[A [3d]: hi];B[aa])(;B[bb])", "bad_file: line 1 has a stray ':'…\n19 | 0 | B18"},
}

func TestSGF(t *testing.T) { checkAll(t, sgfExamples) }

func FuzzSGF(f *testing.F) { fuzz(f, "game.sgf", sgfExamples) }

func TestSGFEncodings(t *testing.T) {
	// The second bytes of these names are those of "\" and "]".
	for label, tt := range map[string]struct {
		encoding.Encoding
		black, white string
	}{
		"Shift_JIS": {japanese.ShiftJIS, "表", "ゾ"},
		"gb2312":    {simplifiedchinese.GBK, "昞", "奭"},
		"Big5":      {traditionalchinese.Big5, "許", "因"},
	} {
		file := func(declared string) string {
			return "(;PB[" + tt.black + "]PW[" + tt.white + "]" + declared + ";B[aa])"
		}
		declared, want := "CA["+label+"]", tt.black+" v "+tt.white+" | 19 | 0 | A19"
		checkAll(t, []example{
			{label + " declared", encode(t, tt, file(declared)), want},
			{label + " outranked by a BOM", "\ufeff" + file(declared), want},
			{label + " undeclared", encode(t, tt, file("")), "bad_encoding: line 1 cannot be read as UTF-8, so the file's CA property is missing or wrong: name its encoding with --encoding…"},
		})
		check(t, label+" named", strings.NewReader(encode(t, tt, file("CA[UTF-8]"))), kifu.Source{Encoding: tt}, want)
	}
	checkAll(t, []example{
		{"Latin-1 undeclared", encode(t, charmap.Windows1252, "(;PB[René]PW[B];B[aa])"), " v B | 19 | 0 | A19 | the name on line 1 is left out…"},
		{"an escape in Latin-1", encode(t, charmap.Windows1252, `(;C[René [3d\]: hi];B[aa])`), "19 | 0 | A19"},
		{"an unknown label", "(;CA[ANSI]PB[é]PW[B])", "é v B | 19 | 0"},
		{"a label that cannot be true", "(;CA[UTF-16]PB[é]PW[B])", "é v B | 19 | 0"},
	})
}

func TestSGFLimitsCostOnlyTheirGame(t *testing.T) {
	const next, read = "(;B[aa])", "\n19 | 0 | A19"
	checkAll(t, []example{
		{"depth has none", strings.Repeat("(;", 100_000) + "B[aa]" + strings.Repeat(")", 100_000), read[1:]},
		{"a comment has none", "(;C[" + strings.Repeat("x", 2<<20) + "];B[aa])", read[1:]},
		{"set-up", "(;AB" + strings.Repeat("[aa]", 2001) + ")" + next, "bad_file: line 1 brings the set-up to more than 2000 values" + read},
		{"size", "(;B" + strings.Repeat("[]", game.MaxRecordBytes/32+1) + ")" + next, "too_large…" + read},
	})
}

func TestAFailureToReadSGFIsPassedOn(t *testing.T) {
	broken := errors.New("the disk failed")
	file := io.MultiReader(strings.NewReader("(;B[aa])\n(;C["+strings.Repeat("x\n", 100_000)), iotest.ErrReader(broken))
	check(t, "a failure", file, kifu.Source{}, "19 | 0 | A19", "failed: the disk failed")
}
