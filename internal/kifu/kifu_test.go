package kifu_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/kifu"
)

// summary puts a game on a line, with its refusal or whatever it has of these:
// names, date, surface, size, komi, scoring, start, actions, ending and notes.
func summary(g kifu.Game, err error) string {
	if err != nil {
		return game.AsRefusal(err).Code + ": " + err.Error()
	}
	r := g.Record
	var parts []any
	if r.Meta != nil {
		parts = append(parts, strings.Join(r.Meta.Names, " v "), r.Meta.Date)
	}
	parts = append(parts, r.Options["surface"], r.Options["size"], r.Options["komi"], r.Options["scoring"], r.Options["start"], strings.Join(r.Actions, " "))
	if r.Ending != nil {
		parts = append(parts, fmt.Sprint(r.Ending.Reason, " ", r.Ending.Winner))
	}
	var shown []string
	for _, part := range parts {
		if part != nil && part != "" && part != "plane" && part != "board" {
			shown = append(shown, fmt.Sprint(part))
		}
	}
	return strings.Join(append(shown, g.Notes...), " | ")
}

// check wants a summary of each game. One that ends in "…" need only begin so.
func check(t *testing.T, name string, file io.Reader, source kifu.Source, want ...string) {
	t.Helper()
	var got []string
	for g, err := range kifu.Read(file, source) {
		got = append(got, summary(g, err))
	}
	same := len(got) == len(want)
	for i := 0; same && i < len(want); i++ {
		opening, open := strings.CutSuffix(want[i], "…")
		same = got[i] == want[i] || open && strings.HasPrefix(got[i], opening)
	}
	if !same {
		t.Errorf("%s:\n got %q\nwant %q", name, got, want)
	}
}

// example is a file, and the summaries of its games with a line for each.
type example struct{ name, file, want string }

func checkAll(t *testing.T, examples []example) {
	t.Helper()
	for _, e := range examples {
		check(t, e.name, strings.NewReader(e.file), kifu.Source{}, strings.Split(e.want, "\n")...)
	}
}

func encode(t *testing.T, e encoding.Encoding, text string) string {
	t.Helper()
	encoded, err := e.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}

func TestCopiesReadTheSame(t *testing.T) {
	for _, tt := range []struct {
		example
		legacy []encoding.Encoding
	}{
		{pgnExamples[0], []encoding.Encoding{charmap.Windows1252}},
		{kifExamples[0], []encoding.Encoding{japanese.ShiftJIS, japanese.EUCJP}},
		{csaExamples[0], []encoding.Encoding{japanese.ShiftJIS, japanese.EUCJP}},
		{sgfExamples[0], nil},
	} {
		copies := map[string]string{
			"BOM":         "\ufeff" + tt.file,
			"CRLF":        strings.ReplaceAll(tt.file, "\n", "\r\n"),
			"CR":          strings.ReplaceAll(tt.file, "\n", "\r"),
			"blank lines": "\n" + strings.ReplaceAll(tt.file, "\n", "\n\n"),
			"spaces":      strings.ReplaceAll(tt.file, "\n", " \t\n  "),
			"titles":      "Club night: round 3 {draft\n2024 season\nWC[2024] final\n1. B90 Najdorf\n\n" + tt.file,
			"no last end": strings.TrimSpace(tt.file),
			"UTF-16LE":    encode(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), tt.file),
			"UTF-16BE":    encode(t, unicode.UTF16(unicode.BigEndian, unicode.UseBOM), tt.file),
		}
		for _, e := range tt.legacy {
			copies[fmt.Sprint(e)] = encode(t, e, tt.file)
		}
		for name, file := range copies {
			check(t, tt.name+", "+name, iotest.OneByteReader(strings.NewReader(file)), kifu.Source{Name: "misnamed.json"}, tt.want)
		}
		check(t, tt.name+", joined", strings.NewReader(copies["BOM"]+copies["BOM"]), kifu.Source{}, tt.want, tt.want)
	}
}

func TestANamedEncoding(t *testing.T) {
	const pgn = "[White \"Белые\"]\n[Black \"B\"]\n1. e4 *"
	for _, tt := range []struct {
		name, file string
		as         encoding.Encoding
		want       string
	}{
		{"is believed", encode(t, charmap.Windows1251, pgn), charmap.Windows1251, "Белые v B | e2e4"},
		{"yields to a BOM", "\ufeff" + pgn, charmap.Windows1251, "Белые v B | e2e4"},
		{"costs a name if wrong", encode(t, charmap.Windows1251, pgn), unicode.UTF8, " v B | e2e4 | the name on line 1 is left out…"},
		{"costs a KIF if wrong", encode(t, japanese.ShiftJIS, "1 ７六歩(77)"), unicode.UTF8, "bad_encoding: line 1 cannot be read as UTF-8…"},
	} {
		check(t, tt.name, strings.NewReader(tt.file), kifu.Source{Encoding: tt.as}, tt.want)
	}
}

func TestWhatHoldsNoGame(t *testing.T) {
	checkAll(t, []example{
		{"nothing", "", "no_record: the file is empty"},
		{"blank lines", "\ufeff\r\n \r\n", "no_record: the file is empty"},
		{"a picture", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "no_record: this is not text…"},
		{"a list", "1. milk\n2. eggs\n", "no_record: there is no record, PGN, KIF, CSA or SGF here…"},
	})
}

func TestLimitsCostOnlyTheirGame(t *testing.T) {
	const next = "\n[Event \"next\"]\n1. d4 *"
	long := strings.Repeat("x", 1<<20)
	checkAll(t, []example{
		{"a line of PGN", "1. e4\r\n\r\n{" + long + "} *" + next, "bad_file: line 3 is longer than 1 MiB\nd2d4"},
		{"a line of CSA", "PI\n'" + long + "\n/\n+7776FU", "bad_file: line 2 is longer than 1 MiB\n7g7f"},
		{"moves", "1. e4\n" + strings.Repeat("a ", game.MaxActions) + next, "too_many_actions: action 200000: a game may have at most 200000 moves\nd2d4"},
		{"depth has none", "1. e4\n" + strings.Repeat("(", 100_000) + strings.Repeat(")", 100_000) + " e5 *", "e2e4 e7e5"},
	})
}

func TestGamesAreYieldedBeforeTheFileEnds(t *testing.T) {
	for _, e := range []example{pgnExamples[0], kifExamples[0], csaExamples[0], sgfExamples[0]} {
		const copies = 1000
		file := strings.NewReader(strings.Repeat(e.file, copies))
		for range kifu.List(file, kifu.Source{}) {
			break
		}
		if read := file.Size() - int64(file.Len()); read > 100<<10 {
			t.Errorf("%s: the first game took %d of %d bytes", e.name, read, file.Size())
		}
	}
}

func TestAFailureToReadIsPassedOn(t *testing.T) {
	broken := errors.New("the disk failed")
	games := strings.Repeat("{"+strings.Repeat(" ", 1000)+"}\n1. e4 *\n", 100)
	var last error
	for entry := range kifu.List(io.MultiReader(strings.NewReader(games), iotest.ErrReader(broken)), kifu.Source{}) {
		_, last = entry.Load()
	}
	if !errors.Is(last, broken) {
		t.Errorf("the last entry gave %v", last)
	}
}
