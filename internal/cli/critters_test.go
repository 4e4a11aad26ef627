//go:build unix

package cli_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"image"
	"image/gif"
	"image/png"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const (
	gliderRLE  = "x = 24, y = 24\n11$12b2o$11bo2bo!\n"
	boardOf24  = "x = 24, y = 24, rule = M15,14,13,3,11,5,6,1,7,9,10,2,12,4,8,0\n"
	gliderAt16 = "#CXRLE Pos=0,0 Gen=16\n" + boardOf24 + "3$12b2o$11bo2bo!\n"
)

// withGlider moves to a folder that holds only glider.rle.
func withGlider(t *testing.T, contents string) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("glider.rle", []byte(contents), 0o600); err != nil {
		t.Fatal(err)
	}
}

func runCritters(t *testing.T, words string) string {
	t.Helper()
	status, stdout, stderr := tabletope(t.Context(), "critters "+words)
	if status != 0 {
		t.Fatalf("%s: status %d: %s", words, status, stderr)
	}
	return stdout
}

func TestCrittersRunThereAndBack(t *testing.T) {
	withGlider(t, gliderRLE)
	var got struct {
		RLE        string
		Population int
		Seconds    *float64
	}
	stdout := runCritters(t, "run --width 24 --height 24 --edge torus --generations 16 --json glider.rle")
	if err := json.Unmarshal([]byte(stdout), &got); err != nil || got.RLE != gliderAt16 || got.Population != 4 || got.Seconds == nil {
		t.Errorf("%s: %v", stdout, err)
	}
	runCritters(t, "run --generations 37 --golly glider.rle -o glider.rle")
	if back := runCritters(t, "run --generations -21 glider.rle"); back != gliderAt16 {
		t.Errorf("got %q", back)
	}
	if left := runCritters(t, "run --generations 99 --edge Frame --rule spinners glider.rle -o glider.rle"); !strings.HasPrefix(left, "Generation 136 has") {
		t.Errorf("got %q", left)
	}
	if saved := readFile(t, "glider.rle"); !strings.Contains(saved, "#C edge = frame\nx = 24, y = 24, rule = M15,14,13,5,") {
		t.Errorf("got %q", saved)
	}
}

func TestCrittersRunReadsGzipAndUTF16(t *testing.T) {
	var zipped bytes.Buffer
	w := gzip.NewWriter(&zipped)
	if _, err := w.Write([]byte(gliderRLE)); err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(gliderRLE)
	for _, contents := range []string{zipped.String(), wide} {
		withGlider(t, contents)
		if got := runCritters(t, "run --generations 16 glider.rle"); got != gliderAt16 {
			t.Errorf("got %q", got)
		}
	}
}

// brightCells returns the live cells of a picture at three pixels a cell, each of which must be of one colour.
func brightCells(t *testing.T, picture image.Image) (cells []image.Point) {
	t.Helper()
	if size := picture.Bounds().Size(); size != image.Pt(72, 72) {
		t.Fatalf("size = %v", size)
	}
	for y := range 72 {
		for x := range 72 {
			if picture.At(x, y) != picture.At(x-x%3, y-y%3) {
				t.Fatalf("the cell at pixel (%d, %d) has two colours", x, y)
			}
			if red, _, _, _ := picture.At(x, y).RGBA(); red > 0x8000 && x%3 == 0 && y%3 == 0 {
				cells = append(cells, image.Pt(x/3, y/3))
			}
		}
	}
	return cells
}

func TestCrittersRunDrawsPNGAndGIF(t *testing.T) {
	withGlider(t, gliderRLE)
	runCritters(t, "run --edge frame --generations 12 --every 8 --fps 10 --scale 3 glider.rle -o end.PNG -o run.gif")
	gliderAt := func(y int) []image.Point { return []image.Point{{12, y}, {13, y}, {11, y + 1}, {14, y + 1}} }

	end, err := png.Decode(strings.NewReader(readFile(t, "end.PNG")))
	if err != nil || !slices.Equal(brightCells(t, end), gliderAt(5)) || end.At(5, 30) == end.At(6, 30) {
		t.Errorf("the PNG should show the frame, and the glider at row 5: %v", err)
	}
	run, err := gif.DecodeAll(strings.NewReader(readFile(t, "run.gif")))
	if err != nil || run.LoopCount != 0 || !slices.Equal(run.Delay, []int{10, 10, 10}) {
		t.Fatalf("got %v, %v", run, err)
	}
	for i, y := range []int{11, 7, 5} {
		if got := brightCells(t, run.Image[i]); !slices.Equal(got, gliderAt(y)) {
			t.Errorf("frame %d shows %v", i, got)
		}
	}
}

func TestCrittersRunRefusesAndLosesNothing(t *testing.T) {
	withGlider(t, gliderRLE)
	for flags, cause := range map[string]string{
		"--edge klein":                           "torus or frame",
		"--edge frame --generations -1":          "cannot run backward",
		"--edge frame --width 16":                `column 14 is in the frame, whose 2 outer rows and columns must be empty; a first line such as "#CXRLE`,
		"--edge frame --golly":                   "only a torus",
		"--width 14":                             "glider.rle: line 2: the pattern needs more than the board's 14 columns",
		"--width 25":                             "even",
		"--width 0":                              "even",
		"--height 16386":                         "16384",
		"--generations 1000000001":               "--generations",
		"--rule B3/S23":                          "unknown rule",
		"-o a.jpg":                               ".png",
		"-o missing/a.png":                       "no such file",
		"-o a.gif --width 2050":                  "2048",
		"-o a.gif --scale 86":                    "from 1 to 85",
		"-o a.png --scale -1":                    "from 1 to 682",
		"-o a.gif --fps 0":                       "--fps",
		"-o a.gif --generations 10001 --every 1": "at least 2",
	} {
		status, stdout, stderr := tabletope(t.Context(), "critters run glider.rle -o glider.rle "+flags)
		if status != 1 || stdout != "" || !strings.Contains(stderr, cause) {
			t.Errorf("%s: status %d: %s%s", flags, status, stdout, stderr)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if status, _, stderr := tabletope(ctx, "critters run glider.rle -o glider.rle --generations 1000000000"); status != 130 {
		t.Errorf("status %d after Ctrl-C: %s", status, stderr)
	}
	if files, _ := os.ReadDir("."); len(files) != 1 || readFile(t, "glider.rle") != gliderRLE {
		t.Errorf("the folder holds %v", files)
	}
}

func TestCrittersExperimentsCardsAndSearch(t *testing.T) {
	if testing.Short() {
		t.Skip("the experiments are long under the race detector")
	}
	for words, patterns := range map[string][]string{
		"experiments": {`E3 .* 42 of 42 +42 of 42\n`, `E4 .* 10 \(0.48 a ram\) +0.48 a ram\n`, `128 of 1024 \(12.5%\) +496 of 3920`, "not reproduced"},
		"cards":       {`critters: M15,14,13,3,`, `(?s)spinners: .*2 cells north in 12 ticks`},
		"search --json M15,14,13,3,11,5,6,1,7,9,10,2,12,4,8,0": {`^\{"name":"critters",.*"distance":2,"period":4.*"measure":"returns","count":42,"of":42.*\}\n$`},
		"search M0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15":        {`^0 cards in 1 rule\.\n$`},
	} {
		stdout := runCritters(t, words)
		for _, pattern := range patterns {
			if !regexp.MustCompile(pattern).MatchString(stdout) {
				t.Errorf("%s does not print %s:\n%s", words, pattern, stdout)
			}
		}
	}
}
