package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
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
		Short: "Train the computer's policies, fit its evaluations, or verify them",
		Long: `Train makes the policy of each board of shogi, chess and Go from seeded self-play,
in about a minute of one core a board, and enters it in the folder's manifest.json.
The same command gives the same bytes on any machine.

With --evaluation it fits the weights of a game's evaluation instead, on all of its
surfaces together, in several minutes of one core a game.

With --verify it trains nothing, and fails if a file, a fixture or the behaviour of
the rules is not as the manifest says. It checks the files that are built in, or
with --dir those in a folder.`,
		Example: `  tabletope train --game chess --surface klein
  tabletope train --evaluation --game shogi
  tabletope train --verify`,
		Args: cobra.NoArgs,
	}
	t := &trainer{cmd: cmd, out: newReporter(cmd)}
	flags := cmd.Flags()
	gameName := flags.String("game", "", "the `name` of the game (default: all)")
	surface := flags.String("surface", "", "the `name` of the surface (default: all)")
	verify := flags.Bool("verify", false, "check the files against their manifest")
	evaluation := flags.Bool("evaluation", false, "fit or check the evaluations, and not the policies")
	flags.StringVar(&t.folder, "dir", "policies", "the `folder` of the files and their manifest")
	flags.Uint64Var(&t.settings.Seed, "seed", 1, "chooses the games")
	flags.IntVar(&t.settings.Positions, "positions", 0, "how many positions to learn from (default: the board's own number)")
	cmd.RunE = func(*cobra.Command, []string) error {
		evaluations, err := train.Evaluations(catalogue, train.Fitted(), *gameName, *surface)
		if err != nil {
			return err
		}
		boards, err := train.Boards(catalogue, train.Subjects(), *gameName, *surface)
		if *evaluation || *verify && len(boards) == 0 && len(evaluations) > 0 {
			boards, err = nil, nil
		}
		switch {
		case err != nil:
			return err
		case *evaluation && len(evaluations) == 0:
			return errors.New("no such game or surface has a fitted evaluation; tabletope train --evaluation --verify lists them")
		case t.folder == "":
			return errors.New("--dir needs the name of a folder")
		case *verify:
			return t.verify(checksOf(boards, evaluations, *surface))
		case *evaluation && *surface != "":
			return errors.New("a game's surfaces are fitted together, so --evaluation takes no --surface")
		}
		if err := t.prepare(); err != nil {
			return err
		}
		if *evaluation {
			return t.fit(evaluations)
		}
		return t.train(boards)
	}
	return cmd
}

// prepare finds out before the work whether it can be done and saved.
func (t *trainer) prepare() error {
	if err := checkGivenRange(t.cmd, "positions", t.settings.Positions, maxPositions); err != nil {
		return err
	}
	if t.settings.Seed > game.MaxSeed {
		return fmt.Errorf("--seed must be below 2^53, not %d", t.settings.Seed)
	}
	if err := os.MkdirAll(t.folder, 0o777); err != nil {
		return err
	}
	if _, err := train.ReadManifest(os.DirFS(t.folder)); err != nil {
		return fmt.Errorf("in %s, %w", t.folder, err)
	}
	return nil
}

func (t *trainer) train(boards []train.Board) error {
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

func (t *trainer) fit(evaluations []train.Evaluation) error {
	for _, e := range evaluations {
		var done atomic.Int64
		work := int64(e.Work(t.settings))
		bar := showProgress(t.cmd.ErrOrStderr(), e.Subject.Game, work, func() int64 { return min(done.Load(), work) })
		fits, err := e.Fit(t.cmd.Context(), t.settings, func(plies int) { done.Add(int64(plies)) })
		if bar.stop(); err != nil {
			return err
		}
		for _, fit := range fits {
			if err := fit.Save(t.folder); err != nil {
				return err
			}
			if err := t.out.print(fitReport{fit.Entry}); err != nil {
				return err
			}
		}
	}
	return nil
}

type fitReport struct{ train.EvaluationEntry }

func (r fitReport) String() string {
	lines := []string{fmt.Sprintf("%s: %d games; its error on %d held-out positions is %.4f (unfitted: %.4f)",
		r.File, r.Games, r.HeldOut.Positions, r.HeldOut.Error, r.HeldOut.Judged)}
	for _, piece := range slices.Sorted(maps.Keys(r.PieceValues)) {
		lines = append(lines, fmt.Sprintf("  %-16s %5d", piece, r.PieceValues[piece]))
	}
	return strings.Join(lines, "\n")
}

// fileCheck verifies one file.
type fileCheck struct {
	file   string
	verify func(fs.FS, *train.Manifest) error
}

func checksOf(boards []train.Board, evaluations []train.Evaluation, only string) (checks []fileCheck) {
	for _, b := range boards {
		checks = append(checks, fileCheck{b.File(), b.Verify})
	}
	for _, e := range evaluations {
		for _, surface := range e.Surfaces(only) {
			checks = append(checks, fileCheck{e.File(surface), func(folder fs.FS, m *train.Manifest) error { return e.Verify(surface, folder, m) }})
		}
	}
	return checks
}

func (t *trainer) verify(checks []fileCheck) (failure error) {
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
		if checks = slices.DeleteFunc(checks, func(c fileCheck) bool { return !manifest.Has(folder, c.file) }); len(checks) == 0 {
			return fmt.Errorf("%s has no such policy or evaluation to verify", t.folder)
		}
	}
	for _, check := range checks {
		verdict := verifyReport{File: check.file, OK: true}
		if err := check.verify(folder, manifest); err != nil {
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
