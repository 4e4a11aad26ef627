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

func ExampleSplitMix64() {
	fmt.Printf("%x\n", new(game.SplitMix64).Uint64())
	// Output: e220a8397b1dcdaf
}

// outcomes gives + for each record read and - for each error.
func outcomes(text string) (got string) {
	for _, err := range game.ReadRecords(strings.NewReader(text)) {
		got += map[bool]string{true: "+", false: "-"}[err == nil]
	}
	return got
}

func TestLayouts(t *testing.T) {
	for text, want := range map[string]string{
		"": "-",
		"\ufeffClub games\r\n\r\n" + line + "\r" + line:                               "++",
		"\xff\xfe" + strings.Join(strings.Split(line, ""), "\x00") + "\x00":           "+",
		strings.NewReplacer(":", ":\n", ",", ",\n").Replace(line):                     "+",
		strings.Replace(line, `"a1",`, strings.Repeat(`"a1",`, game.MaxActions-1), 1): "+",
		strings.Replace(line, `"a1",`, strings.Repeat(`"a1",`, game.MaxActions), 1):   "-",
		"{" + strings.Repeat(" ", game.MaxRecordBytes) + line[1:]:                     "-",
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
