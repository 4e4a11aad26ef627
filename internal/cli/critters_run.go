package cli

import (
	"bufio"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/tabletope/tabletope/critters"
	"github.com/tabletope/tabletope/game"
)

const (
	maxGenerations = 1_000_000_000
	// cellsAStride is how many cell updates pass between looks at Ctrl-C.
	cellsAStride = 1 << 30
)

func newCrittersRunCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "run [--width W --height H] --edge torus|frame --generations N FILE",
		Short: "Run a pattern forward or backward, and write RLE, PNG or GIF",
		Long: `Run reads a pattern as Golly or MCell saves it, runs it, and prints the whole board as
RLE. FILE may be - for standard input. A torus wraps, and also runs backward. A frame is
the two outer rows and columns: it must start empty, and absorbs what reaches it.`,
		Example: `  echo '11$12b2o$11bo2bo!' | tabletope critters run --width 24 --height 24 --generations 16 -
  tabletope critters run --generations 240 soup.rle -o later.rle -o soup.gif
  tabletope critters run --generations -240 later.rle -o start.png`,
		Args: needsFiles(cobra.ExactArgs(1), "one RLE file, or - for standard input"),
	}
	var options critters.ReadOptions
	flags := cmd.Flags()
	flags.IntVar(&options.Width, "width", 0, fmt.Sprintf("the board's width, even and at most %d (default: the file's)", critters.MaxSide))
	flags.IntVar(&options.Height, "height", 0, "the board's height (default: the file's)")
	edge := flags.String("edge", "", "torus or frame (default: the file's, or torus)")
	rule := flags.String("rule", "", "a card, or a table such as M15,14,13,3,… (default: the file's, or critters)")
	generations := flags.Int("generations", 0, "how many to run; fewer than 0 runs backward")
	outputs := newBoardOutputs(cmd)
	out := newReporter(cmd)
	cmd.RunE = func(cmd *cobra.Command, files []string) (err error) {
		switch options.Edge = critters.Edge(strings.ToLower(*edge)); {
		case options.Edge != "" && options.Edge != critters.Torus && options.Edge != critters.Frame:
			return fmt.Errorf("--edge must be torus or frame, not %.40q", *edge)
		case *generations < -maxGenerations || *generations > maxGenerations:
			return fmt.Errorf("--generations must be from -%d to %[1]d", maxGenerations)
		case flags.Changed("width") && options.Width < 1, flags.Changed("height") && options.Height < 1:
			return errors.New("--width and --height must be even numbers from 2")
		case *rule != "":
			if options.Rule, err = critters.ParseRule(*rule); err != nil {
				return err
			}
		}
		board, err := readBoard(cmd, files[0], options)
		if cmd.Context().Err() != nil {
			return cmd.Context().Err()
		} else if err != nil {
			if r := game.AsRefusal(err); r.Code == "in_frame" {
				err = game.Refuse(r.Code, `%s; a first line such as "#CXRLE Pos=4,4" places a pattern`, r.Message)
			}
			return place{file: files[0]}.explain(err)
		}
		defer outputs.discard()
		if err := outputs.open(board, *generations); err != nil {
			return err
		}
		stepping, err := runBoard(cmd, board, *generations, outputs)
		if err != nil {
			return err
		}
		if err := outputs.finish(board); err != nil {
			return err
		}
		if !out.asJSON && len(outputs.names) == 0 {
			return outputs.writeRLE(board, cmd.OutOrStdout())
		}
		var rle strings.Builder
		if out.asJSON {
			if err := outputs.writeRLE(board, &rle); err != nil {
				return err
			}
		}
		return out.print(runReport{rle.String(), board.Population(), board.Generation(), stepping.Seconds(), critters.Kernel()})
	}
	return cmd
}

type runReport struct {
	RLE        string  `json:"rle"`
	Population int     `json:"population"`
	Generation int     `json:"generation"`
	Seconds    float64 `json:"seconds"`
	Kernel     string  `json:"kernel"`
}

func (r runReport) String() string {
	return fmt.Sprintf("Generation %d has %s. Stepping took %.3f s.", r.Generation, plural(r.Population, "live cell", "live cells"), r.Seconds)
}

// readBoard also takes a file that is gzipped, as Golly offers, or in UTF-16.
func readBoard(cmd *cobra.Command, file string, options critters.ReadOptions) (*critters.Board, error) {
	in, err := open(cmd, file)
	if err != nil {
		return nil, err
	}
	defer func() { _ = in.Close() }() // only read
	buffered := bufio.NewReader(in)
	var text io.Reader = buffered
	if magic, _ := buffered.Peek(2); string(magic) == "\x1f\x8b" {
		if text, err = gzip.NewReader(buffered); err != nil {
			return nil, err
		}
	}
	return critters.ReadRLE(transform.NewReader(text, unicode.BOMOverride(transform.Nop)), options)
}

// runBoard returns the time spent in stepping alone.
func runBoard(cmd *cobra.Command, board *critters.Board, generations int, outputs *boardOutputs) (stepping time.Duration, err error) {
	total, direction := generations, 1
	if generations < 0 {
		total, direction = -generations, -1
	}
	var done atomic.Int64
	defer showProgress(cmd.ErrOrStderr(), "running", int64(total), done.Load).stop()
	stride := cellsAStride / max(board.Width()*board.Height(), 1<<12)
	for ran := 0; ; done.Store(int64(ran)) {
		untilFrame, err := outputs.film(board, ran, total)
		if err != nil || ran == total {
			return stepping, err
		}
		if err := cmd.Context().Err(); err != nil {
			return 0, err
		}
		n, began := min(stride, untilFrame), time.Now()
		if err := board.Step(direction * n); err != nil {
			return 0, err
		}
		ran, stepping = ran+n, stepping+time.Since(began)
	}
}
