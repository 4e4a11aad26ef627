package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/pending"
	"github.com/tabletope/tabletope/internal/puzzle"
	"github.com/tabletope/tabletope/internal/puzzle/bundled"
	"github.com/tabletope/tabletope/internal/puzzle/mine"
	"github.com/tabletope/tabletope/internal/render"
)

// The limits of mining one board. All boards together then fit a file.
const (
	maxPuzzlesEach = 500
	maxMinedGames  = 1_000_000
)

func newPuzzlesCommand(catalogue game.Catalogue) *cobra.Command {
	return newGroup("puzzles", "Mine seam puzzles from self-play, or prove a file of them",
		newMineCommand(catalogue), newVerifyPuzzlesCommand(catalogue))
}

func newMineCommand(catalogue game.Catalogue) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "mine -o FILE",
		Short: "Find puzzles in games that the computer plays against itself",
		Long: `Mine plays gomoku, chess and shogi on each board that has a seam, and keeps the
positions with a forced win that has one solution, which needs a seam. A board is
done when it has --each puzzles of all four grades, or after --games games.
The same command writes the same bytes on any number of cores.`,
		Example: `  tabletope puzzles mine -o puzzles.json
  tabletope puzzles mine --game chess --surface klein --each 2 --seed 7 -o klein.json`,
		Args: cobra.NoArgs,
	}
	out, flags := newReporter(cmd), cmd.Flags()
	var settings mine.Settings
	gameName := flags.String("game", "", "the `name` of the game (default: all three)")
	surface := flags.String("surface", "", "the `name` of the surface (default: all but the plane)")
	output := flags.StringP("output", "o", "", "the `file` to write")
	flags.Uint64Var(&settings.Seed, "seed", 1, "chooses the games")
	flags.IntVar(&settings.Each, "each", 6, "how many puzzles to find of each grade on each board")
	flags.IntVar(&settings.Games, "games", 192, "the most games to play on a board")
	flags.Int64Var(&settings.Nodes, "nodes", 1_000_000, "the most moves to try in proving one puzzle")
	cmd.RunE = func(*cobra.Command, []string) error {
		boards := mine.Boards(catalogue, strings.ToLower(*gameName), strings.ToLower(*surface))
		switch {
		case len(boards) == 0:
			return fmt.Errorf("no such board has puzzles; those that do are %s", listBoards(mine.Boards(catalogue, "", "")))
		case *output == "" || *output == stdinName:
			return errors.New("mine needs -o and the name of a file to write")
		}
		err := errors.Join(checkRange("each", settings.Each, maxPuzzlesEach),
			checkRange("games", settings.Games, maxMinedGames), checkRange("nodes", settings.Nodes, puzzle.MaxNodes))
		if err != nil {
			return err
		}
		return minePuzzles(out, boards, settings, *output)
	}
	return cmd
}

func listBoards(boards []mine.Board) string {
	names := make([]string, len(boards))
	for i, b := range boards {
		names[i] = b.String()
	}
	return strings.Join(names, ", ")
}

func minePuzzles(out *reporter, boards []mine.Board, settings mine.Settings, output string) error {
	file, err := pending.Create(output)
	if err != nil {
		return err
	}
	defer file.Discard()
	var all []puzzle.Puzzle
	for _, board := range boards {
		var done atomic.Int64
		bar := showProgress(out.cmd.ErrOrStderr(), board.String(), int64(settings.Each*puzzle.Grades), done.Load)
		found, played, err := board.Mine(out.cmd.Context(), settings, func(found int) { done.Store(int64(found)) })
		if bar.stop(); err != nil {
			return err
		}
		mined := mineReport{Game: board.Game.Name, Surface: board.Surface, Games: played, Puzzles: len(found)}
		for _, p := range found {
			mined.Grades[p.Grade-1]++
		}
		if err := out.print(mined); err != nil {
			return err
		}
		all = append(all, found...)
	}
	if len(all) == 0 {
		return errors.New("no puzzle was found; allow more --games or --nodes")
	}
	// An id is a hash, so this order mixes the games and grades.
	slices.SortStableFunc(all, func(a, b puzzle.Puzzle) int { return strings.Compare(a.ID, b.ID) })
	if err := puzzle.Write(file, all); err != nil {
		return err
	}
	return file.Keep()
}

type mineReport struct {
	Game    string             `json:"game"`
	Surface string             `json:"surface"`
	Games   int                `json:"games"`
	Puzzles int                `json:"puzzles"`
	Grades  [puzzle.Grades]int `json:"grades"`
}

func (r mineReport) String() string {
	return fmt.Sprintf("%s on %s: %d found in %d played, by grade %v", r.Game, r.Surface, r.Puzzles, r.Games, r.Grades)
}

func newVerifyPuzzlesCommand(catalogue game.Catalogue) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "verify [FILE]",
		Short: "Prove each puzzle of a file, or of the web app",
		Long: `Verify proves by the rules alone that each puzzle is a forced win, that there is no
shorter one, that only one move wins at each turn, and that the solution needs a
seam. It also checks the grade and the id. With no file it proves the web app's.`,
		Example: `  tabletope puzzles verify
  tabletope puzzles verify klein.json`,
		Args: needsFiles(cobra.MaximumNArgs(1), "at most one file of puzzles"),
	}
	out := newReporter(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		at, in := place{file: "the built-in puzzles"}, io.NopCloser(strings.NewReader(bundled.File))
		if len(args) == 1 {
			var err error
			at.file = args[0]
			if in, err = open(cmd, at.file); err != nil {
				return at.explain(err)
			}
		}
		defer func() { _ = in.Close() }() // only read
		puzzles, err := puzzle.Read(in)
		if err != nil {
			return at.explain(err)
		}
		return verifyPuzzles(out, catalogue, puzzles)
	}
	return cmd
}

func verifyPuzzles(out *reporter, catalogue game.Catalogue, puzzles []puzzle.Puzzle) error {
	var done atomic.Int64
	bar := showProgress(out.cmd.ErrOrStderr(), "proving", int64(len(puzzles)), done.Load)
	found, seen := proofReport{Puzzles: len(puzzles), Faults: []puzzleFault{}}, map[string]bool{}
	for i, p := range puzzles {
		if out.cmd.Context().Err() != nil {
			break
		}
		err := p.Verify(catalogue)
		if err == nil && seen[p.ID] {
			err = game.Refuse("repeated_id", "an earlier puzzle has the same id")
		}
		if err != nil {
			found.Faults = append(found.Faults, puzzleFault{i + 1, p.ID, game.AsRefusal(err)})
		} else {
			seen[p.ID] = true
			found.Proved++
		}
		done.Add(1)
	}
	bar.stop()
	if err := out.cmd.Context().Err(); err != nil {
		return err
	}
	if err := out.print(found); err != nil || len(found.Faults) == 0 {
		return err
	}
	return errReported
}

type proofReport struct {
	Puzzles int           `json:"puzzles"`
	Proved  int           `json:"proved"`
	Faults  []puzzleFault `json:"faults"`
}

type puzzleFault struct {
	Number int           `json:"number"`
	ID     string        `json:"id"`
	Error  *game.Refusal `json:"error"`
}

func (r proofReport) String() string {
	var text strings.Builder
	for _, f := range r.Faults {
		fmt.Fprintf(&text, "puzzle %d (%.20q): %s\n", f.Number, f.ID, render.Printable(f.Error.Message))
	}
	return fmt.Sprintf("%s%d of %d proved", &text, r.Proved, r.Puzzles)
}
