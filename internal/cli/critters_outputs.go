package cli

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/tabletope/tabletope/critters"
	"github.com/tabletope/tabletope/internal/film"
	"github.com/tabletope/tabletope/internal/pending"
)

const (
	usualFrames = 256
	maxFrames   = 10_000
	maxFPS      = 50 // browsers slow down any GIF that is faster
)

// boardOutputs is the files that a run of Critters writes.
type boardOutputs struct {
	names             []string
	scale, every, fps int
	golly             bool

	files []boardFile
	gifs  []*film.GIF
}

type boardFile struct {
	*pending.File
	finish func(*critters.Board) error
}

func newBoardOutputs(cmd *cobra.Command) *boardOutputs {
	o, flags := &boardOutputs{}, cmd.Flags()
	flags.StringArrayVarP(&o.names, "output", "o", nil, "write this .rle, .png or .gif `file` and print no RLE; may be repeated")
	flags.IntVar(&o.scale, "scale", 0, "pixels a cell (default: enough to see)")
	flags.IntVar(&o.every, "every", 0, fmt.Sprintf("generations a frame of a GIF (default: enough for about %d frames at most)", usualFrames))
	flags.IntVar(&o.fps, "fps", 20, "frames a second of a GIF")
	flags.BoolVar(&o.golly, "golly", false, "write RLE in Golly's coordinates, with the torus in the rule's name")
	return o
}

// open refuses what it can before the run, and creates the files under other names.
func (o *boardOutputs) open(board *critters.Board, generations int) error {
	if o.golly {
		empty, _ := critters.NewBoard(board.Width(), board.Height(), board.Edge(), board.Rule()) // as sound as the board
		if err := empty.WriteGollyRLE(io.Discard); err != nil {
			return err
		}
	}
	for _, name := range o.names {
		format := strings.ToLower(filepath.Ext(name))
		if format != ".rle" && format != ".png" && format != ".gif" {
			return fmt.Errorf("--output takes a name that ends in .rle, .png or .gif, not %q", name)
		}
		file, err := pending.Create(name)
		if err != nil {
			return err
		}
		finish, err := o.start(file, format, board, max(generations, -generations))
		if o.files = append(o.files, boardFile{file, finish}); err != nil {
			return fmt.Errorf("%v: %w", place{file: name}, err)
		}
	}
	return nil
}

func (o *boardOutputs) start(w io.Writer, format string, board *critters.Board, generations int) (finish func(*critters.Board) error, err error) {
	switch format {
	case ".rle":
		return func(b *critters.Board) error { return o.writeRLE(b, w) }, nil
	case ".png":
		png, err := film.NewPNG(board, o.scale)
		return func(b *critters.Board) error { return png.Write(w, b) }, err
	}
	if o.every == 0 {
		if o.every = max(1, (generations+usualFrames-1)/usualFrames); o.every > 1 {
			o.every += o.every & 1 // so that every frame is on one cut
		}
	}
	switch least := max(1, (generations+maxFrames-1)/maxFrames); {
	case o.every < least:
		return nil, fmt.Errorf("a GIF has at most %d frames after the first, so --every must be at least %d", maxFrames, least)
	case o.fps < 1 || o.fps > maxFPS:
		return nil, fmt.Errorf("--fps must be from 1 to %d", maxFPS)
	}
	gif, err := film.NewGIF(w, board, o.scale, time.Second/time.Duration(o.fps))
	o.gifs = append(o.gifs, gif)
	return func(*critters.Board) error { return gif.Finish() }, err
}

func (o *boardOutputs) writeRLE(board *critters.Board, w io.Writer) error {
	if o.golly {
		return board.WriteGollyRLE(w)
	}
	return board.WriteRLE(w)
}

// film adds a frame if one is due, and says how many generations may run before the next.
func (o *boardOutputs) film(board *critters.Board, ran, total int) (untilFrame int, err error) {
	if len(o.gifs) == 0 {
		return total - ran, nil
	}
	if ran%o.every == 0 || ran == total {
		for _, gif := range o.gifs {
			err = errors.Join(err, gif.Add(board))
		}
	}
	return min(o.every-ran%o.every, total-ran), err
}

func (o *boardOutputs) finish(board *critters.Board) error {
	for _, f := range o.files {
		if err := f.finish(board); err != nil {
			return err
		}
		if err := f.Keep(); err != nil {
			return err
		}
	}
	return nil
}

func (o *boardOutputs) discard() {
	for _, f := range o.files {
		f.Discard()
	}
}
