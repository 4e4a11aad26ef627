package kifu_test

import "testing"

var pgnExamples = []example{
	{"an annotated PGN", `[Event "Club night"]
[Date "2024.03.09"]
[White "Café \"A\""]
[Black "Équipe B"]
[Result "0-1"]

% an escaped line
{ A comment first. } 1. e4 $1 e5 { over two lines,
[%clk 0:03:00] with ( and ; } 2. Nf3!? (2. f4 exf4 (2... d5 {)}) 3. Nf3) 2... Nc6 ; 3. d4
3.Bc4 Bc5 4.O-O 0-1
`, `Café "A" v Équipe B | 2024-03-09 | e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1 | resignation 1`},

	{"no tags", "1. e4 e5", "e2e4 e7e5"},
	{"no dots", "1 e4 e5 2 Nf3", "e2e4 e7e5 g1f3"},
	{"no numbers", "e4 e5 Nf3", "e2e4 e7e5 g1f3"},
	{"no results", "1. e4 e5\n1. d4 d5\n[White \"A\"]\n1. c4", "e2e4 e7e5\nd2d4 d7d5\nA v  | c2c4"},
	{"no moves", "[Event \"a\"]\n[Event \"b\"]\n1. d4 *", "\nd2d4"},
	{"Black's first move on its own line", "1. e4\n1... e5\n2. d4", "e2e4 e7e5 d2d4"},
	{"a variation on its own line", "1. e4 e5 (\n1. d4 ) 2. d4", "e2e4 e7e5 d2d4"},
	{"lower case", "1. e4 e5 2. nf3 nc6 3. bb5 a6 4. o-o", "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 e1g1"},
	{"a bishop in lower case where a pawn could go", "1. e4 e5 2. b4 a6 3. bb5", "e2e4 e7e5 b2b4 a7a6 f1b5"},
	{"upper case", "1. E4 E5 2. NF3", "e2e4 e7e5 g1f3"},
	{"mixed case is believed", "1. e4 b5 2. Nf3 a6 3. bxb5", "unreachable: move 3. bxb5…"},
	{"figurines and zeros", "1. ♘f3 ♞f6 2. g3 g6 3. ♗g2 ♝g7 4.0-0 0–0", "g1f3 g8f6 g2g3 g7g6 f1g2 f8g7 e1g1 e8g8"},
	{"judgements", "1. e4± a6 +/- 2. e5+- d5= 3. exd6ep ∞ c5$2 *", "e2e4 a7a6 e4e5 d7d5 e5d6 c7c5"},
	{"en passant", "1. e4 a6 2. e5 d5 3. exd6 e.p. *", "e2e4 a7a6 e4e5 d7d5 e5d6"},
	{"a start, in tags of any case", "[fen \"4k3/4p3/8/8/8/8/8/4K3 b - - 0 7\"]\n7... e5 *", "4k3/4p3/8/8/8/8/8/4K3 b - - 0 7 | e7e5"},
	{"a glued board", "[Surface \"Klein\"]\n1. e12 d11 2. exd11 *", "klein | e14e12 d9d11 e12d11"},

	{"draws", "1. e4 ½-½\n1. d4 1/2", "e2e4 | agreement -1\nd2d4 | agreement -1"},
	{"time", "[Termination \"Time forfeit\"]\n1. e4 1-0", "e2e4 | time 0"},
	{"the rules outrank the result", "1. f3 e5 2. g4 Qh4# 1-0", "f2f3 e7e5 g2g4 d8h4"},
	{"a false mate", "1. e4# 1-0", `e2e4 | the file ends the game with "checkmate"…`},
	{"a file cut between moves", "[Result \"1-0\"]\n1. e4 e5 2.", `e2e4 e7e5 | the file ends the game with "1-0"…`},
	{
		"a repetition that nobody claimed", "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. e4 1-0",
		"g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8 | the rules end the game (repetition) before move 5. e4…",
	},

	{"an illegal move", "1. e4 *\n1. e4 e5 2. d4 Ke6 *\n1. d4 *", "e2e4\nunreachable: move 2... Ke6: no such king can move to e6\nd2d4"},
	{"a move after mate", "1. f3 e5 2. g4 Qh4# 3. a3", "game_over: move 3. a3…"},
	{"a null move", "1. e4 -- 2. d4", "bad_notation: move 1... --…"},
	{"an open comment", "1. e4 {oh 1-0\n[Event \"b\"]\n1. d4 {x} d5 *", "bad_file: the comment that begins on line 1 is never closed\nd2d4 d7d5"},
	{"an open variation", "1. e4\n(1. d4 *\n[Site \"b\"]\n1. c4 *", "bad_file: the variation that begins on line 2 is never closed\nc2c4"},
	{"a spare parenthesis", "1. e4 ) *", "bad_file: line 1 closes a variation that was never opened"},
	{"a file cut in a tag", "[Event \"a\"]\n[Resu", "bad_file: line 2 has a broken tag…"},
	{"another variant", "[Variant \"Atomic\"]\n1. e4 *", `unknown_variant: the game is of the variant "Atomic"…`},
	{"another surface", "[Surface \"teapot\"]\n1. e4 *", `bad_option: chess has no surface "teapot"`},
}

func TestPGN(t *testing.T) { checkAll(t, pgnExamples) }

func FuzzPGN(f *testing.F) { fuzz(f, "game.pgn", pgnExamples) }
