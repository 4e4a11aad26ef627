package cli_test

import (
	"os"
	"runtime"
	"strings"
	"testing"
)

func TestMinedPuzzlesAreProvedAndTheSameOnAnyNumberOfCores(t *testing.T) {
	t.Chdir(t.TempDir())
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	mine := func(cores int, seed string) string {
		runtime.GOMAXPROCS(cores)
		status, stdout, stderr := tabletope(t.Context(), "puzzles mine --game Gomoku --surface klein --each 2 --games 32 --json -o p.json --seed "+seed)
		if status != 0 || !strings.HasPrefix(stdout, `{"game":"gomoku","surface":"klein","games":`) {
			t.Fatal(stdout, stderr)
		}
		return readFile(t, "p.json")
	}
	file := mine(1, "1")
	if mine(4, "2") == file || mine(4, "1") != file {
		t.Error("the seed, and nothing else, should decide the file")
	}
	lines := strings.Split(file, "\n")
	for name, text := range map[string]string{
		"regraded.json": strings.Replace(file, `"grade":`, `"grade":1`, 1),
		"twice.json":    "[" + lines[1] + file[1:],
	} {
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for _, tt := range []struct {
		words  string
		status int
		want   string
	}{
		{"verify p.json --json", 0, `"faults":[]`},
		{"verify regraded.json", 1, "its grade should be"},
		{"verify twice.json --json", 1, `"code":"repeated_id"`},
		{"verify missing.json", 1, "missing.json: "},
		{"mine", 1, "needs -o"},
		{"mine -o p.json --surface plane", 1, "those that do are gomoku on cylinder, "},
		{"mine -o p.json --each 0", 1, "--each must be from 1 to 500"},
	} {
		if status, stdout, stderr := tabletope(t.Context(), "puzzles "+tt.words); status != tt.status || !strings.Contains(stdout+stderr, tt.want) {
			t.Errorf("%s: got %d: %s%s", tt.words, status, stdout, stderr)
		}
	}
	if readFile(t, "p.json") != file {
		t.Error("a refused command changed the file")
	}
}
