package cli

import (
	"errors"
	"fmt"
	"os"
	"sync/atomic"

	"github.com/tabletope/tabletope/game"
)

// batch works through every game of some files, and reports those that fail.
type batch struct {
	catalogue game.Catalogue
	out       *reporter
	failures  int
}

// run calls use with each game that the rules accept. A refusal from use costs
// only that game, and run returns only the errors that end all the work.
func (b *batch) run(label string, files []string, use func(loaded) error) error {
	cmd := b.out.cmd
	var read byteCounter
	progress := showProgress(cmd.ErrOrStderr(), label, totalSize(files), read.Load)
	defer progress.stop()
	for _, file := range files {
		for g, err := range readGames(cmd, b.catalogue, file, &read) {
			if err := cmd.Context().Err(); err != nil {
				return err
			}
			if progress.aside(func() { err = b.take(g, err, use) }); err != nil {
				return err
			}
		}
	}
	return nil
}

func (b *batch) take(g loaded, err error, use func(loaded) error) error {
	stderr := b.out.cmd.ErrOrStderr()
	if err == nil {
		g.at.tell(stderr, g.Notes)
		err = use(g)
		if _, refused := errors.AsType[*game.Refusal](err); !refused {
			return err
		}
	}
	if b.failures++; b.out.asJSON {
		return b.out.print(g.at.explain(err))
	}
	complain(stderr, g.at.explain(err))
	return nil
}

// verdict fails the command if a game failed.
func (b *batch) verdict() error {
	switch {
	case b.failures == 0:
		return nil
	case b.out.asJSON:
		return fmt.Errorf("%s in the output", plural(b.failures, "error", "errors"))
	}
	return errReported
}

// byteCounter counts what is written to it.
type byteCounter struct{ atomic.Int64 }

func (c *byteCounter) Write(p []byte) (int, error) {
	c.Add(int64(len(p)))
	return len(p), nil
}

// totalSize returns the bytes in the files, or unknownTotal if one is a stream.
func totalSize(files []string) int64 {
	total := int64(1) // a bar cannot be empty
	for _, file := range files {
		info, err := os.Stat(file)
		if file == stdinName || err == nil && !info.Mode().IsRegular() {
			return unknownTotal
		}
		if err == nil {
			total += info.Size()
		}
	}
	return total
}
