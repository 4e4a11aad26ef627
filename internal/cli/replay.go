package cli

import (
	"fmt"
	"io"
	"os"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/tabletope/tabletope/game"
)

func newReplayCommand(catalogue game.Catalogue) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "replay FILE...",
		Short: "Check records against the rules and say how each game stands",
		Long: `Replay plays every game in the files through the rules and prints a line for each.
A file holds one record, or many as JSON Lines; - is standard input.

A game that cannot be replayed is reported with its file, its number in the file
(from 1) and the index of the action refused (from 0). The other games are still
replayed, and the exit status is 1.`,
		Example: `  tabletope replay game.json
  tabletope replay --json club/*.jsonl
  echo '{"format":"tabletope/1","game":"gomoku","actions":["h8"]}' | tabletope replay -`,
		Args: needsFiles(cobra.MinimumNArgs(1), "record files, or - for standard input"),
	}
	out := newReporter(cmd)
	cmd.RunE = func(cmd *cobra.Command, files []string) error {
		r := replayer{catalogue: catalogue, cmd: cmd, out: out}
		return r.run(files)
	}
	return cmd
}

type replayer struct {
	catalogue game.Catalogue
	cmd       *cobra.Command
	out       *reporter
	progress  *progress
	read      byteCounter
	failures  int
}

func (r *replayer) run(files []string) error {
	r.progress = showProgress(r.cmd.ErrOrStderr(), "replaying", totalSize(files), r.read.Load)
	defer r.progress.stop()
	for _, file := range files {
		if err := r.replayFile(file); err != nil {
			return err
		}
	}
	switch {
	case r.failures == 0:
		return nil
	case r.out.asJSON:
		return fmt.Errorf("%s in the output", plural(r.failures, "error", "errors"))
	}
	return errReported
}

// replayFile reports each game in a file. It returns only errors that end the whole run.
func (r *replayer) replayFile(file string) error {
	at := place{file: file}
	in, err := open(r.cmd, file)
	if err != nil {
		return r.report(at, nil, err)
	}
	defer func() { _ = in.Close() }() // only read
	for record, err := range game.ReadRecords(io.TeeReader(in, &r.read)) {
		at.game++
		var p *game.Playthrough
		if err == nil {
			p, err = r.catalogue.Replay(record)
		}
		if err := r.report(at, p, err); err != nil {
			return err
		}
	}
	return nil
}

func (r *replayer) report(at place, p *game.Playthrough, refusal error) (err error) {
	if err := r.cmd.Context().Err(); err != nil {
		return err
	}
	if refusal != nil {
		r.failures++
	}
	r.progress.aside(func() {
		switch {
		case refusal == nil:
			err = r.out.print(newReplayReport(at, p))
		case r.out.asJSON:
			err = r.out.print(at.explain(refusal))
		default:
			complain(r.cmd.ErrOrStderr(), at.explain(refusal))
		}
	})
	return err
}

type replayReport struct {
	Game     string       `json:"game"`
	Options  game.Options `json:"options"`
	Plies    int          `json:"plies"`
	Over     bool         `json:"over"`
	Winner   game.Seat    `json:"winner"`
	Reason   *string      `json:"reason"`
	Position string       `json:"position"`

	at       place
	replayed *game.Playthrough
}

func newReplayReport(at place, p *game.Playthrough) replayReport {
	record := p.Record()
	r := replayReport{
		Game: record.Game, Options: record.Options, Plies: len(record.Actions),
		Winner: game.NoSeat, Position: p.Position(), at: at, replayed: p,
	}
	if result := p.Turn().Result; result != nil {
		r.Over, r.Winner, r.Reason = true, result.Winner, &result.Reason
	}
	return r
}

func (r replayReport) String() string {
	return fmt.Sprintf("%v: %s: %s", r.at, joinParts(", ", title(r.replayed), credits(r.replayed)), standing(r.replayed))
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
