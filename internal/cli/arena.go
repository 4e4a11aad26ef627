package cli

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/arena"
	"github.com/tabletope/tabletope/internal/roster"
)

const (
	maxPlayers  = 32
	maxGames    = 1_000_000
	maxParallel = 256
)

// The values of --openings.
const (
	balancedOpenings = "balanced"
	noOpenings       = "none"
)

// tournament is a run of the arena command.
type tournament struct {
	cmd    *cobra.Command
	flags  *entrantFlags
	out    *reporter
	plan   arena.Plan
	faults faultKeeper
	// activity labels the progress bar.
	activity string
	// turns replaces the game's own cap on its length, unless it is 0.
	turns int
	// The other flags, as they were written.
	save, resume, clock, openings, sprt string

	start   *game.Playthrough
	engines []engineReport
	test    *arena.SPRT
	scores  arena.Table
	// firstPlayer counts the games that no fault ended, for the seat that moves first.
	firstPlayer arena.Tally
}

func newArenaCommand(catalogue game.Catalogue) *cobra.Command { return newTournament(catalogue).cmd }

func newTournament(catalogue game.Catalogue) *tournament {
	cmd := &cobra.Command{
		Use:   "arena [PLAYER...] [-- PROGRAM [ARGUMENT...]]",
		Short: "Rate bots, engines and levels by playing many games",
		Long: `Arena plays one player against every level, or several players against each other,
or with none the levels against each other. The players take the seats in turn, and
the same seed gives the same table. Ctrl-C prints the games finished so far.

` + playerHelp + `
In shogi, chess and Go, "unaided" is the top level without its learned policy.

Terms may come first inside a player's quotes:
  protocol=uci|usi|gtp|gomocup   the program is an engine that speaks this
  time=100ms nodes=60000         its limits for a move, in place of the flags'
  clock=10s+100ms                its time for a game, and the increment
  threads=2
  option.NAME=VALUE              an engine's own option
  name=TEXT                      what the table calls it

A crash, a timeout or a refused turn loses the game, and leaves its record, the
program's standard error and a command that repeats it. In a run of one game,
standard error is shown as it comes.`,
		Example: `  tabletope arena --game minpentai "python3 bot.py"
  tabletope arena --game minpentai --option build=one --games 400 ./new ./old planner
  tabletope arena --surface klein --seed 1 3 -- python3 bot.py --depth 2
  tabletope arena --game chess --time 100ms --save games.pgn 5 "protocol=uci option.UCI_Elo=2400 stockfish"
  tabletope arena --game shogi --time 10ms --sprt 0,50 --resume run.journal "threads=2 5" 5`,
	}
	t := &tournament{cmd: cmd, flags: newEntrantFlags(cmd, catalogue), out: newReporter(cmd), activity: "playing", scores: arena.Table{}}
	t.faults.counts = map[faultKey]int{}
	flags := cmd.Flags()
	flags.IntVar(&t.plan.Games, "games", 40, "how many games each pairing plays")
	flags.Uint64Var(&t.plan.Seed, "seed", 0, "chooses the games (default: a random one, which is printed)")
	flags.IntVar(&t.plan.Parallel, "parallel", min(runtime.GOMAXPROCS(0), maxParallel), "how many games to play at once")
	flags.DurationVar(&t.flags.settings.Time, "time", 0, "limit levels and engines by this time for an action, not by work; the table then varies")
	flags.IntVar(&t.turns, "turns", 0, "call a game drawn after this many turns (default: the game's own limit)")
	flags.StringVar(&t.faults.folder, "faults", "arena-faults", "the `folder` for what each crash, timeout and refused turn leaves")
	flags.StringVar(&t.save, "save", "", "write every game to this new `file`: as .pgn, .kif, .kifu or .sgf, or else as records, one a line")
	flags.StringVar(&t.resume, "resume", "", "keep each game in this journal `file` as it ends, and go on from those already there")
	flags.StringVar(&t.clock, "clock", "", "each player's `time` for a game, and any increment, as in 10s+100ms")
	flags.StringVar(&t.openings, "openings", "", "`balanced`, each played from both sides, or none (default: balanced if an engine plays)")
	flags.StringVar(&t.sprt, "sprt", "", "play until the first of two players is shown to be this much stronger, as `elo0,elo1`[,alpha,beta]")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		others, program := splitAtDash(cmd, args)
		if err := t.prepare(append(program, others...)); err != nil {
			return err
		}
		played, err := t.play()
		if played == nil {
			return err
		}
		return errors.Join(err, t.out.print(played))
	}
	return t
}

func (t *tournament) prepare(players []string) (err error) {
	if err := t.readFlags(len(players)); err != nil {
		return err
	}
	if t.start, err = t.flags.starter.start(nil, t.plan.Seed); err != nil {
		return err
	}
	if t.plan.Games == 1 && len(players) == 2 {
		t.flags.settings.Echo = linePrinter(t.cmd.ErrOrStderr())
	}
	known, err := t.flags.roster(t.start.Definition())
	if err != nil {
		return err
	}
	t.plan.Rules, t.plan.Options = known.Rules(), t.start.Record().Options
	t.plan.Rules.MaxTurns = cmp.Or(t.turns, t.plan.Rules.MaxTurns)
	if err := t.checkSave(); err != nil {
		return err
	}
	if err := t.enter(known, players); err != nil {
		return err
	}
	// Engines seldom vary their play, and would repeat two games over and over.
	if t.openings == balancedOpenings || t.openings == "" && len(t.engines) > 0 {
		t.plan.Opening, err = known.Openings(t.plan.Options)
	}
	return err
}

func (t *tournament) readFlags(players int) (err error) {
	changed := t.cmd.Flags().Changed
	if !changed("seed") {
		// A seed that a bot could guess would give away the other players' choices.
		t.plan.Seed = rand.Uint64N(game.MaxSeed + 1)
	}
	if changed("sprt") {
		if t.test, err = parseSPRT(t.sprt); err != nil {
			return err
		}
		if !changed("games") {
			t.plan.Games = sprtGames
		}
	}
	if changed("clock") {
		if t.flags.settings.Clock, err = roster.ParseClock(t.clock); err != nil {
			return fmt.Errorf("--clock %w", err)
		}
	}
	if err := checkGivenRange(t.cmd, "turns", t.turns, game.MaxActions); err != nil {
		return err
	}
	switch t.openings = strings.ToLower(t.openings); {
	case t.openings != "" && t.openings != balancedOpenings && t.openings != noOpenings:
		return fmt.Errorf("--openings must be %s or %s, not %.40q", balancedOpenings, noOpenings, t.openings)
	case players > maxPlayers:
		return fmt.Errorf("arena takes at most %d players, not %d", maxPlayers, players)
	case t.test != nil && players != 2:
		return fmt.Errorf("--sprt takes two players, not %d", players)
	}
	return errors.Join(checkRange("games", t.plan.Games, maxGames), checkRange("parallel", t.plan.Parallel, maxParallel), checkTime(t.cmd, t.flags.settings.Time))
}

// enter finds the players and pairs them. It runs each engine once, so that a wrong option is an error and not a lost match.
func (t *tournament) enter(known *roster.Roster, players []string) error {
	for _, player := range players {
		found, err := known.Find(player)
		if err != nil {
			return err
		}
		t.plan.Entrants = append(t.plan.Entrants, found)
		if found.Identify == nil {
			continue
		}
		who, err := found.Identify(t.cmd.Context(), t.start.View(game.NoSeat))
		if err != nil {
			return fmt.Errorf("%s cannot play: %w", found.Title(), err)
		}
		t.engines = append(t.engines, engineReport{found.Title(), who})
	}
	if len(players) < 2 {
		t.plan.Entrants = append(t.plan.Entrants, known.Levels()...)
	}
	if t.plan.Pairings = arena.RoundRobin(len(t.plan.Entrants)); len(players) == 1 {
		t.plan.Pairings = arena.Gauntlet(len(t.plan.Entrants))
	}
	return nil
}

// play returns a report if any game was finished, even beside an error.
func (t *tournament) play() (_ *arenaReport, err error) {
	if t.resume != "" {
		journal, failure := arena.OpenJournal(t.resume)
		if failure != nil {
			return nil, failure
		}
		defer func() { err = errors.Join(err, journal.Close()) }()
		if err := t.adopt(journal); err != nil {
			return nil, err
		}
	}
	var saved *os.File
	if t.save != "" {
		if saved, err = t.createSave(); err != nil {
			return nil, err
		}
		defer func() { err = errors.Join(err, saved.Close()) }()
	}
	var played atomic.Int64
	bar := t.showProgress(played.Load)
	err = t.plan.Run(t.cmd.Context(), func(finished *arena.Game) error {
		played.Add(1)
		if err := t.count(finished, bar); err != nil {
			return err
		}
		if saved != nil {
			if err := t.writeGame(saved, finished.Record); err != nil {
				return err
			}
		}
		if t.test != nil && t.test.Verdict() != arena.Undecided {
			return errDecided
		}
		return nil
	})
	bar.stop()
	if errors.Is(err, errDecided) {
		err = nil
	}
	if played.Load() == 0 {
		return nil, err
	}
	return t.report(), err
}

func (t *tournament) showProgress(played func() int64) *progress {
	total := int64(t.plan.Games * len(t.plan.Pairings))
	switch {
	case t.flags.settings.Echo != nil:
		return &progress{stop: func() {}}
	case t.test != nil:
		total = unknownTotal
	}
	return showProgress(t.cmd.ErrOrStderr(), t.activity, total, played)
}

func (t *tournament) count(finished *arena.Game, bar *progress) error {
	t.scores.Add(finished)
	if t.test != nil {
		t.test.Add(finished)
	}
	if finished.Fault != nil {
		return t.keepFault(finished, bar)
	}
	if first := t.start.Turn().Seats; len(first) == 1 {
		t.firstPlayer.Add(finished, int(first[0]))
	}
	return nil
}
