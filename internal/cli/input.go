package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"

	"github.com/spf13/cobra"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/kifu"
	"github.com/tabletope/tabletope/internal/render"
)

const stdinName = "-"

// open returns a file's contents, or for "-" standard input.
func open(cmd *cobra.Command, file string) (io.ReadCloser, error) {
	if file == stdinName {
		return interruptible(cmd.Context(), cmd.InOrStdin()), nil
	}
	return os.Open(file)
}

// interruptible lets ctx end a read that waits on a keyboard or a pipe.
func interruptible(ctx context.Context, r io.Reader) io.ReadCloser {
	out, in := io.Pipe()
	stop := context.AfterFunc(ctx, func() { in.CloseWithError(ctx.Err()) })
	go func() {
		defer stop()
		_, err := io.Copy(in, r)
		in.CloseWithError(err)
	}()
	return out
}

// place is where a game was found: a file, and which game in it, from 1.
type place struct {
	file string
	game int
}

func (p place) String() string {
	name := render.Printable(p.file)
	if p.file == stdinName {
		name = "standard input"
	}
	if p.game == 0 {
		return name
	}
	return fmt.Sprintf("%s, game %d", name, p.game)
}

// failure is a refusal whose message says in full where it happened.
type failure struct {
	Refusal game.Refusal `json:"error"`
}

func (f failure) Error() string  { return f.Refusal.Message }
func (f failure) String() string { return f.Refusal.Message }

func (p place) explain(err error) failure {
	refusal := *game.AsRefusal(err)
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		refusal = game.Refusal{Code: "unreadable", Message: pathError.Err.Error()}
	}
	if refusal.Code == "unreadable" || refusal.Code == "no_record" {
		p.game = 0
	}
	where := p.String()
	if move, ok := errors.AsType[*kifu.MoveError](err); ok {
		where += fmt.Sprintf(", move %s %s", move.Number, render.Printable(move.Written))
	} else if refusal.Index != nil {
		where += fmt.Sprintf(", action at index %d", *refusal.Index)
	}
	refusal.Message = where + ": " + refusal.Message
	return failure{refusal}
}

// tell passes on what a file says of a game and its record does not.
func (p place) tell(w io.Writer, notes []string) {
	for _, note := range notes {
		complain(w, fmt.Errorf("%v: note: %s", p, note))
	}
}

// loaded is a game of a file, played through.
type loaded struct {
	kifu.Game
	at       place
	replayed *game.Playthrough
}

// readGames yields each game of a file, or why it cannot be played. It copies the bytes read to counter.
func readGames(cmd *cobra.Command, catalogue game.Catalogue, file string, counter io.Writer) iter.Seq2[loaded, error] {
	return func(yield func(loaded, error) bool) {
		at := place{file: file}
		in, err := open(cmd, file)
		if err != nil {
			yield(loaded{at: at}, err)
			return
		}
		defer func() { _ = in.Close() }() // only read
		for found, err := range kifu.Read(io.TeeReader(in, counter), kifu.Source{Name: file, Encoding: chosenEncoding(cmd)}) {
			at.game++
			g := loaded{Game: found, at: at}
			if err == nil {
				g.replayed, err = catalogue.Replay(found.Record)
			}
			if !yield(g, err) {
				return
			}
		}
	}
}

// loadGame replays the only game in a file.
func loadGame(cmd *cobra.Command, catalogue game.Catalogue, file string) (loaded, error) {
	var only loaded
	for g, err := range readGames(cmd, catalogue, file, io.Discard) {
		switch {
		case cmd.Context().Err() != nil:
			return loaded{}, cmd.Context().Err()
		case err != nil:
			return loaded{}, g.at.explain(err)
		case only.replayed != nil:
			return loaded{}, fmt.Errorf("%s holds several games, and %s takes one: put that game in a file of its own, "+
				"as with \"tabletope convert FILE | sed -n 2p > one.json\" for game 2", place{file: file}, cmd.Name())
		}
		only = g
	}
	only.at.tell(cmd.ErrOrStderr(), only.Notes)
	return only, nil
}

// canSaveOver reports whether a record saved over the game's file would keep it in its format.
func (g loaded) canSaveOver() bool {
	info, err := os.Stat(g.at.file)
	return err == nil && info.Mode().IsRegular() && g.Format == kifu.Records
}

// needsFiles checks the number of arguments, and says what they are for.
func needsFiles(count cobra.PositionalArgs, wanted string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if count(cmd, args) != nil {
			return fmt.Errorf("%s takes %s; see '%s --help'", cmd.Name(), wanted, cmd.CommandPath())
		}
		return nil
	}
}

var (
	manyFiles    = needsFiles(cobra.MinimumNArgs(1), "files of games, or - for standard input")
	oneFile      = needsFiles(cobra.ExactArgs(1), "one record file, or - for standard input")
	optionalFile = needsFiles(cobra.MaximumNArgs(1), "at most one record file")
)
