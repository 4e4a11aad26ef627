package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/ai/policy"
	"github.com/tabletope/tabletope/internal/render"
	"github.com/tabletope/tabletope/internal/train"
)

// maxPositions keeps the examples, which are all held at once, within a few gigabytes.
const maxPositions = 100_000

// trainer is a run of the train command.
type trainer struct {
	cmd      *cobra.Command
	out      *reporter
	folder   string
	settings train.Settings
}

func newTrainCommand(catalogue game.Catalogue) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "train",
		Short: "Train the computer's learned policies, or verify them",
		Long: `Train makes the policy of each board of shogi, chess and Go from seeded self-play,
in about a minute of one core a board, and enters it in the folder's manifest.json.
The same command gives the same bytes on any machine.

With --verify it trains nothing, and fails if a file, a fixture or the behaviour of
the rules is not as the manifest says. It checks the policies that are built in, or
with --dir those in a folder.`,
		Example: `  tabletope train --game chess --surface klein
  tabletope train --verify`,
		Args: cobra.NoArgs,
	}
	t := &trainer{cmd: cmd, out: newReporter(cmd)}
	flags := cmd.Flags()
	gameName := flags.String("game", "", "the `name` of the game (default: all)")
	surface := flags.String("surface", "", "the `name` of the surface (default: all)")
	verify := flags.Bool("verify", false, "check the policies against their manifest")
	flags.StringVar(&t.folder, "dir", "policies", "the `folder` of the policies and their manifest")
	flags.Uint64Var(&t.settings.Seed, "seed", 1, "chooses the games")
	flags.IntVar(&t.settings.Positions, "positions", 0, "how many positions to learn from (default: the board's own number)")
	cmd.RunE = func(*cobra.Command, []string) error {
		boards, err := train.Boards(catalogue, train.Subjects(), *gameName, *surface)
		switch {
		case err != nil:
			return err
		case t.folder == "":
			return errors.New("--dir needs the name of a folder")
		case *verify:
			return t.verify(boards)
		}
		return t.train(boards)
	}
	return cmd
}

func (t *trainer) train(boards []train.Board) error {
	if err := checkRange("positions", t.settings.Positions, maxPositions); err != nil && t.cmd.Flags().Changed("positions") {
		return err
	}
	if t.settings.Seed > game.MaxSeed {
		return fmt.Errorf("--seed must be below 2^53, not %d", t.settings.Seed)
	}
	// Find out before the work whether it can be saved.
	if err := os.MkdirAll(t.folder, 0o777); err != nil {
		return err
	}
	if _, err := train.ReadManifest(os.DirFS(t.folder)); err != nil {
		return fmt.Errorf("in %s, %w", t.folder, err)
	}
	for _, board := range boards {
		var done atomic.Int64
		began := time.Now()
		bar := showProgress(t.cmd.ErrOrStderr(), board.File(), int64(board.Work(t.settings)), done.Load)
		file, entry, err := board.Train(t.cmd.Context(), t.settings, func() { done.Add(1) })
		if bar.stop(); err != nil {
			return err
		}
		if err := train.Save(t.folder, file, entry); err != nil {
			return err
		}
		if err := t.out.print(trainReport{entry, time.Since(began).Seconds()}); err != nil {
			return err
		}
	}
	return nil
}

type trainReport struct {
	train.Entry
	Seconds float64 `json:"seconds"`
}

func (r trainReport) String() string {
	return fmt.Sprintf("%s: %d bytes in %.0f s; agrees with its teacher in %.1f%% of %d held-out positions (random: %.1f%%)",
		r.File, r.Bytes, r.Seconds, 100*r.HeldOut.Policy, r.HeldOut.Positions, 100*r.HeldOut.Random)
}

func (t *trainer) verify(boards []train.Board) (failure error) {
	flags := t.cmd.Flags()
	if flags.Changed("seed") || flags.Changed("positions") {
		return errors.New("--verify trains nothing, so it takes neither --seed nor --positions")
	}
	folder := policy.Files()
	if flags.Changed("dir") {
		folder = os.DirFS(t.folder)
	}
	manifest, err := train.ReadManifest(folder)
	if err != nil {
		return err
	}
	if flags.Changed("dir") { // which need not have every board
		if boards = slices.DeleteFunc(boards, func(b train.Board) bool { return !b.In(folder, manifest) }); len(boards) == 0 {
			return fmt.Errorf("%s has no such policy to verify", t.folder)
		}
	}
	for _, board := range boards {
		verdict := verifyReport{File: board.File(), OK: true}
		if err := board.Verify(folder, manifest); err != nil {
			verdict.OK, verdict.Error, failure = false, game.AsRefusal(err), errReported
		}
		if err := errors.Join(t.out.print(verdict), t.cmd.Context().Err()); err != nil {
			return err
		}
	}
	return failure
}

type verifyReport struct {
	File  string        `json:"file"`
	OK    bool          `json:"ok"`
	Error *game.Refusal `json:"error,omitempty"`
}

func (r verifyReport) String() string {
	if r.OK {
		return r.File + ": ok"
	}
	return r.File + ": FAILED: " + render.Printable(r.Error.Message)
}
