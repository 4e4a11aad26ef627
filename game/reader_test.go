package game_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
)

const line = `{"format":"tabletope/1","game":"gomoku","options":{"size":9},"actions":["a1","b2"]}`

func ExampleReadRecords() {
	for record, err := range game.ReadRecords(strings.NewReader(line)) {
		fmt.Println(record.Actions, err)
	}
	// Output: [a1 b2] <nil>
}

// outcomes gives + for each record read and - for each error.
func outcomes(text string) string {
	var marks []byte
	for _, err := range game.ReadRecords(strings.NewReader(text)) {
		mark := byte('+')
		if err != nil {
			mark = '-'
		}
		marks = append(marks, mark)
	}
	return string(marks)
}

func TestLayouts(t *testing.T) {
	for text, want := range map[string]string{
		"": "-",
		"\ufeffClub games\r\n\r\n" + line + "\r" + line:                               "++",
		"\xff\xfe" + strings.Join(strings.Split(line, ""), "\x00") + "\x00":           "+",
		strings.NewReplacer(":", ":\n", ",", ",\n").Replace(line):                     "+",
		strings.Replace(line, `"a1",`, strings.Repeat(`"a1",`, game.MaxActions-1), 1): "+",
		strings.Replace(line, `"a1",`, strings.Repeat(`"a1",`, game.MaxActions), 1):   "-",
	} {
		if got := outcomes(text); got != want {
			t.Errorf("%.60q: got %s, want %s", text, got, want)
		}
	}
}

func TestABrokenLineCostsOneErrorAndNoOtherRecord(t *testing.T) {
	for i := 1; i < len(line); i++ {
		for _, broken := range []string{line[:i], line[i:], line[:i] + "\x01" + line[i+1:]} {
			if got := outcomes(line + "\n" + broken + "\n" + line); got != "+-+" {
				t.Errorf("%q: got %s", broken, got)
			}
		}
	}
}

func TestAWordProcessorsQuoteIsNamed(t *testing.T) {
	var said []string
	for _, err := range game.ReadRecords(strings.NewReader("\n" + strings.Replace(line, `"gomoku"`, "“gomoku”", 1))) {
		said = append(said, fmt.Sprint(err))
	}
	if want := "line 2 is not valid JSON: it has '“', where only ASCII may stand"; len(said) != 1 || said[0] != want {
		t.Errorf("got %q, want %q", said, want)
	}
}

func TestAnOversizedRecordSaysThatTheRestWasNotRead(t *testing.T) {
	oversized := "{" + strings.Repeat(" ", game.MaxRecordBytes) + line[1:]
	var errs []error
	for _, err := range game.ReadRecords(strings.NewReader(line + "\n" + oversized + "\n" + line)) {
		errs = append(errs, err)
	}
	if len(errs) != 2 || errs[0] != nil || errs[1] == nil {
		t.Fatalf("got %v, want one record and then one error", errs)
	}
	if r := game.AsRefusal(errs[1]); r.Code != "too_large" || !strings.Contains(r.Message, "line 2, and the rest of the file was not read") {
		t.Errorf("got %+v", r)
	}
}

func TestNestingIsLimited(t *testing.T) {
	// The record's own braces are the first of the 32 levels.
	for lists, want := range map[int]string{31: "++", 32: "-+", 100_000: "-+"} {
		nested := `{"unknown":` + strings.Repeat("[", lists) + strings.Repeat("]", lists) + "," + line[1:]
		if got := outcomes(nested + "\n" + line); got != want {
			t.Errorf("%d lists deep: got %s, want %s", lists, got, want)
		}
	}
}
