package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/kifu"
	"github.com/tabletope/tabletope/internal/pending"
)

func newConvertCommand(catalogue game.Catalogue) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "convert FILE...",
		Short: "Write games as records, PGN, KIF or SGF",
		Long: `Convert plays every game in the files through the rules and writes them all in one
format, in UTF-8. It reads records, PGN, KIF, CSA and SGF; - is standard input. It
keeps the main line, the players, the date and the ending, but no comment or variation.

A game that cannot be converted is reported, the others are still written, and the
exit status is 1. An existing file is replaced only if every game is converted.`,
		Example: `  tabletope convert games.pgn -o games.jsonl
  tabletope convert title.csa -o title.kifu
  tabletope convert go.json -o go.sgf
  tabletope convert klein.json --to pgn`,
		Args: manyFiles,
	}
	to := cmd.Flags().String("to", "", "the `format`: record, pgn, kif or sgf (default: by the output's extension, or record)")
	output := cmd.Flags().StringP("output", "o", "-", "write to this `file`; - is standard output")
	out := newReporter(cmd)
	cmd.RunE = func(_ *cobra.Command, files []string) error {
		format, err := outputFormat(*to, *output)
		if err != nil {
			return err
		}
		c := converter{batch: batch{catalogue: catalogue, out: out}, convertReport: convertReport{Output: *output, Format: format}}
		if *output == "-" {
			return c.toStdout(files)
		}
		return c.toFile(files)
	}
	return cmd
}

func outputFormat(to, output string) (kifu.Format, error) {
	format := cmp.Or(kifu.FormatOf("."+to), kifu.Format(strings.ToLower(to)), kifu.FormatOf(output))
	switch {
	case slices.Contains([]kifu.Format{kifu.Records, kifu.PGN, kifu.KIF, kifu.SGF}, format):
		return format, nil
	case format != "":
		return "", fmt.Errorf("convert writes record, pgn, kif or sgf, not %.40q", format)
	case output != "-":
		return "", fmt.Errorf("%v: name it .json, .jsonl, .pgn, .kif, .kifu or .sgf, or choose a format with --to", place{file: output})
	}
	return kifu.Records, nil
}

type converter struct {
	batch
	convertReport
}

type convertReport struct {
	Output string      `json:"output"`
	Format kifu.Format `json:"format"`
	Games  int         `json:"games"`
}

func (r convertReport) String() string {
	return fmt.Sprintf("Wrote %s to %v.", plural(r.Games, "game", "games"), place{file: r.Output})
}

func (c *converter) write(w io.Writer, files []string) error {
	return c.run("converting", files, func(g loaded) error {
		err := kifu.Write(w, c.Format, g.replayed)
		if err == nil {
			c.Games++
		}
		return err
	})
}

func (c *converter) toStdout(files []string) error {
	if c.out.asJSON && c.Format != kifu.Records {
		return errors.New("--json reports on standard output, so the games need a file: add -o FILE")
	}
	return cmp.Or(c.write(c.out.cmd.OutOrStdout(), files), c.verdict())
}

func (c *converter) toFile(files []string) error {
	at := place{file: c.Output}
	if slices.ContainsFunc(files, c.isOutput) {
		return fmt.Errorf("%v is also being read: write to another file", at)
	}
	file, err := pending.Create(c.Output)
	if err != nil {
		return err
	}
	defer file.Discard()
	if err := c.write(file, files); err != nil {
		return err
	}
	switch {
	case c.failures > 0 && file.Replaces():
		return fmt.Errorf("%v is left as it was, since not every game was converted: write to a new file to keep the others", at)
	case c.Games == 0:
		return c.verdict()
	}
	if err := file.Keep(); err != nil {
		return err
	}
	return cmp.Or(c.out.print(c.convertReport), c.verdict())
}

func (c *converter) isOutput(input string) bool {
	if stdin, ok := c.out.cmd.InOrStdin().(*os.File); ok && input == stdinName {
		read, errRead := stdin.Stat()
		written, errWritten := os.Stat(c.Output)
		return errRead == nil && errWritten == nil && read.Mode().IsRegular() && os.SameFile(read, written)
	}
	return sameFile(input, c.Output)
}
