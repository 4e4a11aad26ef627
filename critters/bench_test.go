package critters

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"
)

// measure reports cell updates a second, and returns them.
func measure(b *testing.B, cells, ticks int, step func(int)) float64 {
	for b.Loop() {
		step(ticks)
	}
	rate := float64(b.N) * float64(cells) * float64(ticks) / b.Elapsed().Seconds()
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(rate/1e9, "Gcells/s")
	return rate
}

// BenchmarkStep runs a half-live soup on one core: by the byte-a-cell table, by
// each kernel, and on a torus by Golly if bgolly is installed. A frame drains its
// soup, but the time of neither the table nor Critters' circuit depends on the cells.
func BenchmarkStep(b *testing.B) {
	for _, tt := range []struct {
		side int
		edge Edge
	}{{256, Torus}, {256, Frame}, {2048, Torus}} {
		start := soup(b, rand.New(rand.NewPCG(1, 1)), tt.side, tt.side, tt.edge, crittersRule, 0.5)
		name, cells := fmt.Sprintf("%d/%s/", tt.side, tt.edge), tt.side*tt.side
		want := newReference(start)
		want.step(BellGenerations)
		var table float64
		b.Run(name+"table", func(b *testing.B) { table = measure(b, cells, 2, newReference(start).step) })
		for _, k := range kernels {
			b.Run(name+k.name, func(b *testing.B) {
				board := start.Clone()
				board.use(&k)
				if board.runOn(1, BellGenerations); differ(board, want) != "" {
					b.Fatal(differ(board, want))
				}
				if rate := measure(b, cells, BellGenerations, func(n int) { board.runOn(1, n) }); table > 0 {
					b.ReportMetric(rate/table, "×table")
				}
			})
		}
		if tt.edge == Torus {
			b.Run(name+"bgolly", func(b *testing.B) { benchmarkGolly(b, start, max(8, 1<<24/cells)) })
		}
	}
}

// BenchmarkGeneral runs a rule that has no circuit of its own.
func BenchmarkGeneral(b *testing.B) {
	for _, k := range kernels {
		b.Run(k.name, func(b *testing.B) {
			board := soup(b, rand.New(rand.NewPCG(1, 1)), 256, 256, Torus, spinners().Rule, 0.5)
			board.use(&k)
			measure(b, 256*256, BellGenerations, board.run)
		})
	}
}

func BenchmarkThreads(b *testing.B) {
	const side = 8192
	board := soup(b, rand.New(rand.NewPCG(1, 1)), side, side, Torus, crittersRule, 0.5)
	for _, k := range kernels {
		board.use(&k)
		var alone float64
		for threads := 1; threads <= runtime.GOMAXPROCS(0); threads *= 2 {
			b.Run(fmt.Sprint(k.name, "/", threads), func(b *testing.B) {
				if rate := measure(b, side*side, BellGenerations, func(n int) { board.runOn(threads, n) }); threads == 1 {
					alone = rate
				} else if alone > 0 {
					b.ReportMetric(rate/alone, "×one")
				}
			})
		}
	}
}

// BenchmarkBell is a season's bell with a sigil on all 512 sites.
func BenchmarkBell(b *testing.B) {
	for _, card := range Cards() {
		b.Run(card.Name, func(b *testing.B) {
			board, _ := NewBoard(256, 256, Frame, card.Rule)
			var sigils []Cell
			for site := range 512 {
				sigils = append(sigils, Cell{8*(site/16) + 3, 16*(site%16) + 8*(site/16%2) + 3})
				_ = board.Stamp(sigils[site].Y, sigils[site].X, card.Sigil)
			}
			for b.Loop() {
				if !card.Bell(board, sigils)[511] {
					b.Fatal("an undisturbed sigil failed")
				}
			}
		})
	}
}

// benchmarkGolly takes the processor time of a run less that of loading and
// saving alone, and checks that Golly reaches the same board.
func benchmarkGolly(b *testing.B, start *Board, ticks int) {
	if _, err := exec.LookPath("bgolly"); err != nil {
		b.Skip("this needs bgolly, from Debian's golly")
	}
	in, out := filepath.Join(b.TempDir(), "in.rle"), filepath.Join(b.TempDir(), "out.rle")
	if err := os.WriteFile(in, []byte(emulatedRLE(start)), 0o600); err != nil {
		b.Fatal(err)
	}
	run := func(n int) time.Duration {
		golly := exec.Command("bgolly", "-q", "-q", "-a", "RuleLoader", "-s", "/usr/share/golly/Rules/", "-m", strconv.Itoa(n), "-o", out, in)
		if output, err := golly.CombinedOutput(); err != nil {
			b.Fatalf("%v: %s", err, output)
		}
		return golly.ProcessState.UserTime() + golly.ProcessState.SystemTime()
	}
	var stepping time.Duration
	for b.Loop() {
		stepping += -run(0) + run(ticks)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(b.N)*float64(start.width*start.height)*float64(ticks)/stepping.Seconds()/1e9, "Gcells/s")

	text, err := os.ReadFile(out)
	want := start.Clone()
	if want.run(ticks); err != nil || !parse(b, string(text), ReadOptions{}).Equal(want) {
		b.Fatalf("Golly reached another board: %v", err)
	}
}

// emulatedRLE writes a torus as Golly's five-state rule holds it.
func emulatedRLE(b *Board) string {
	var text strings.Builder
	fmt.Fprintf(&text, "#CXRLE Pos=%d,%d Gen=%d\nx = %[4]d, y = %[5]d, rule = CrittersMargolus_emulated:T%[4]d,%[5]d\n",
		-b.width/2, -b.height/2, b.generation, b.width, b.height)
	r := newReference(b)
	for y := range b.height {
		for x, raw := range r.row(y) {
			unmarked := byte((y+b.generation)|(x+b.generation)) & 1
			text.WriteByte('A' + 2*raw + unmarked)
		}
		text.WriteString("$\n")
	}
	return text.String() + "!\n"
}
