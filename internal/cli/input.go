package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"github.com/tabletope/tabletope/game"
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
	if refusal.Index != nil {
		where += fmt.Sprintf(", action at index %d", *refusal.Index)
	}
	refusal.Message = where + ": " + refusal.Message
	return failure{refusal}
}

// loadGame replays the only game in a file.
func loadGame(cmd *cobra.Command, catalogue game.Catalogue, file string) (*game.Playthrough, error) {
	at := place{file: file}
	in, err := open(cmd, file)
	if err != nil {
		return nil, at.explain(err)
	}
	defer func() { _ = in.Close() }() // only read
	var p *game.Playthrough
	for record, err := range game.ReadRecords(in) {
		if interrupted := cmd.Context().Err(); interrupted != nil {
			return nil, interrupted
		}
		if at.game++; err == nil && p != nil {
			return nil, fmt.Errorf("%s holds several games, and %s takes one: put that game in a file of its own, "+
				"as with \"sed -n 2p FILE > one.json\" for line 2", place{file: file}, cmd.Name())
		}
		if err == nil {
			p, err = catalogue.Replay(record)
		}
		if err != nil {
			return nil, at.explain(err)
		}
	}
	return p, nil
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
	oneFile      = needsFiles(cobra.ExactArgs(1), "one record file, or - for standard input")
	optionalFile = needsFiles(cobra.MaximumNArgs(1), "at most one record file")
)
