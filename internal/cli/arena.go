package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/arena"
)

const (
	maxPlayers  = 32
	maxGames    = 1_000_000
	maxParallel = 256
)

// tournament is a run of the arena command.
type tournament struct {
	cmd    *cobra.Command
	flags  *entrantFlags
	out    *reporter
	plan   arena.Plan
	faults faultKeeper
	title  string
	save   string
	// turns replaces the game's own cap on its length, unless it is 0.
	turns int
}

func newArenaCommand(catalogue game.Catalogue) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "arena [PLAYER...] [-- PROGRAM [ARGUMENT...]]",
		Short: "Rate bots and levels by playing many games",
		Long: `Arena plays one player against every level, or several players against each other,
or with none the levels against each other. The players take the seats in turn, and
the same seed gives the same table. Ctrl-C prints the games finished so far.

` + playerHelp + `
In shogi, chess and Go, "unaided" is the top level without its learned policy.

A crash, a timeout or a refused turn loses the game, and leaves its record, the
program's standard error and a command that repeats it. In a run of one game,
standard error is shown as it comes.`,
		Example: `  tabletope arena --game minpentai "python3 bot.py"
  tabletope arena --game minpentai --option build=one --games 400 ./new ./old planner
  tabletope arena --surface klein --seed 1 3 -- python3 bot.py --depth 2`,
	}
	t := &tournament{cmd: cmd, flags: newEntrantFlags(cmd, catalogue), out: newReporter(cmd)}
	t.faults.counts = map[faultKey]int{}
	flags := cmd.Flags()
	flags.IntVar(&t.plan.Games, "games", 40, "how many games each pairing plays")
	flags.Uint64Var(&t.plan.Seed, "seed", 0, "chooses the games (default: a random one, which is printed)")
	flags.IntVar(&t.plan.Parallel, "parallel", min(runtime.GOMAXPROCS(0), maxParallel), "how many games to play at once")
	flags.DurationVar(&t.flags.settings.Time, "time", 0, "limit the levels by this time for an action, not by work; the table then varies")
	flags.IntVar(&t.turns, "turns", 0, "call a game drawn after this many turns (default: the game's own limit)")
	flags.StringVar(&t.faults.folder, "faults", "arena-faults", "the `folder` for what each crash, timeout and refused turn leaves")
	flags.StringVar(&t.save, "save", "", "write every game's record to this new `file`, one a line")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		others, program := splitAtDash(cmd, args)
		if err := t.prepare(append(program, others...)); err != nil {
			return err
		}
		return t.run()
	}
	return cmd
}

func (t *tournament) prepare(players []string) error {
	if !t.cmd.Flags().Changed("seed") {
		// A seed that a bot could guess would give away the other players' choices.
		t.plan.Seed = rand.Uint64N(game.MaxSeed + 1)
	}
	if err := errors.Join(checkRange("games", t.plan.Games, maxGames), checkRange("parallel", t.plan.Parallel, maxParallel)); err != nil {
		return err
	}
	if err := checkRange("turns", t.turns, game.MaxActions); err != nil && t.cmd.Flags().Changed("turns") {
		return err
	}
	if thought := t.flags.settings.Time; t.cmd.Flags().Changed("time") && (thought < time.Millisecond || thought > maxTimeout) {
		return fmt.Errorf("--time must be from 1ms to 1h, not %v", thought)
	}
	if len(players) > maxPlayers {
		return fmt.Errorf("arena takes at most %d players, not %d", maxPlayers, len(players))
	}
	start, err := t.flags.starter.start(nil, t.plan.Seed)
	if err != nil {
		return err
	}
	if t.plan.Games == 1 && len(players) == 2 {
		t.flags.settings.Echo = linePrinter(t.cmd.ErrOrStderr())
	}
	roster, err := t.flags.roster(start.Definition())
	if err != nil {
		return err
	}
	t.title, t.plan.Rules, t.plan.Options = title(start), roster.Rules(), start.Record().Options
	t.plan.Rules.MaxTurns = cmp.Or(t.turns, t.plan.Rules.MaxTurns)
	for _, player := range players {
		found, err := roster.Find(player)
		if err != nil {
			return err
		}
		t.plan.Entrants = append(t.plan.Entrants, found)
	}
	if len(players) < 2 {
		t.plan.Entrants = append(t.plan.Entrants, roster.Levels()...)
	}
	if t.plan.Pairings = arena.RoundRobin(len(t.plan.Entrants)); len(players) == 1 {
		t.plan.Pairings = arena.Gauntlet(len(t.plan.Entrants))
	}
	return nil
}

func (t *tournament) run() (err error) {
	var records *os.File
	if t.save != "" {
		if records, err = createNew(t.save); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, records.Close()) }()
	}
	var played atomic.Int64
	scores := arena.Table{}
	bar := &progress{stop: func() {}}
	if t.flags.settings.Echo == nil {
		bar = showProgress(t.cmd.ErrOrStderr(), "playing", int64(t.plan.Games*len(t.plan.Pairings)), played.Load)
	}
	err = t.plan.Run(t.cmd.Context(), func(finished *arena.Game) error {
		scores.Add(finished)
		played.Add(1)
		if finished.Fault != nil {
			if err := t.keepFault(finished, bar); err != nil {
				return err
			}
		}
		if records == nil {
			return nil
		}
		return json.NewEncoder(records).Encode(finished.Record)
	})
	bar.stop()
	if played.Load() == 0 {
		return err
	}
	return errors.Join(err, t.out.print(newArenaReport(t.title, &t.plan, scores, &t.faults)))
}

func createNew(file string) (*os.File, error) {
	created, err := os.OpenFile(file, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return nil, fmt.Errorf("%s already exists; remove it, or choose another name", file)
	}
	return created, err
}
