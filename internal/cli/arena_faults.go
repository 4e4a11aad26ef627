package cli

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/tabletope/tabletope/internal/arena"
	"github.com/tabletope/tabletope/internal/child"
	"github.com/tabletope/tabletope/internal/pending"
)

// shownStderr is how many of a program's last lines are printed with its fault.
const shownStderr = 8

// faultReport is a game lost by a fault. Record and Stderr name files.
type faultReport struct {
	Kind    arena.FaultKind `json:"kind"`
	Player  string          `json:"player"`
	Message string          `json:"message"`
	Record  string          `json:"record"`
	Stderr  string          `json:"stderr"`
	Repeat  string          `json:"repeat"`
}

// faultKeeper holds the faults of a run.
type faultKeeper struct {
	folder  string
	reports []faultReport
	// counts are by player and kind.
	counts map[faultKey]int
}

type faultKey struct {
	player string
	kind   arena.FaultKind
}

// keepFault writes a fault's files. A player's first of each kind is also
// printed at once, so that nobody waits for a broken bot to lose every game.
func (t *tournament) keepFault(lost *arena.Game, bar *progress) error {
	fault, arguments := lost.Fault, t.repeatArguments(lost.Fixture)
	// Named by the game alone, a repeated fault replaces its own files and no others.
	digest := sha256.Sum256([]byte(arguments.String()))
	folder := filepath.Join(t.faults.folder, fmt.Sprintf("%s-%x", fault.Kind, digest[:6]))
	report := faultReport{
		Kind: fault.Kind, Player: lost.Record.Meta.Names[fault.Seat], Message: fault.Message,
		Record: filepath.Join(folder, "record.json"), Stderr: filepath.Join(folder, "stderr.txt"),
		Repeat: append(child.Command{os.Args[0]}, arguments...).String(),
	}
	record, err := json.Marshal(lost.Record)
	if err != nil {
		return err
	}
	if err := writeFiles(folder, map[string][]byte{
		report.Record: append(record, '\n'), report.Stderr: fault.Stderr,
		filepath.Join(folder, "repeat.txt"): []byte(report.Repeat + "\n"),
	}); err != nil {
		return fmt.Errorf("%w; choose another folder with --faults", err)
	}
	key := faultKey{report.Player, fault.Kind}
	t.faults.reports = append(t.faults.reports, report)
	if t.faults.counts[key]++; t.faults.counts[key] == 1 {
		bar.aside(func() { t.announce(report, fault.Stderr) })
	}
	return nil
}

func writeFiles(folder string, files map[string][]byte) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	for name, data := range files {
		if err := pending.WriteFile(name, data); err != nil {
			return err
		}
	}
	return nil
}

func (t *tournament) announce(fault faultReport, stderr []byte) {
	say := linePrinter(t.cmd.ErrOrStderr())
	say(fmt.Sprintf("%s lost a game (%s): %s", fault.Player, fault.Kind, fault.Message))
	if text := strings.TrimSpace(string(stderr)); text != "" && t.flags.settings.Echo == nil {
		lines := strings.Split(text, "\n")
		for _, line := range lines[max(0, len(lines)-shownStderr):] {
			say(fmt.Sprintf("  | %.200s", line))
		}
	}
	say("  Kept in " + filepath.Dir(fault.Record) + ". To repeat it:")
	say("  " + fault.Repeat)
	say("")
}

// terms returns the arguments that say how each game is played.
func (t *tournament) terms() child.Command {
	words := child.Command{"arena", "--game", t.plan.Rules.Name}
	for _, option := range t.plan.Rules.Options {
		if value := t.plan.Options[option.Name]; value != option.Under(t.plan.Options).Default {
			words = append(words, "--option", fmt.Sprint(option.Name, "=", value))
		}
	}
	for _, name := range []string{"timeout", "nodes", "time", "clock", "turns"} {
		if flag := t.cmd.Flags().Lookup(name); flag.Changed {
			words = append(words, "--"+name, flag.Value.String())
		}
	}
	if t.plan.Opening != nil {
		words = append(words, "--openings", balancedOpenings)
	} else if len(t.engines) > 0 {
		words = append(words, "--openings", noOpenings)
	}
	return words
}

// repeatArguments returns those of a run whose only game is the fixture.
func (t *tournament) repeatArguments(fixture arena.Fixture) child.Command {
	words := t.terms()
	if t.cmd.Flags().Changed("faults") {
		words = append(words, "--faults", t.faults.folder)
	}
	return append(words, "--games", "1", "--seed", strconv.FormatUint(fixture.Seed, 10),
		t.plan.Entrants[fixture.Sides[0]].Name, t.plan.Entrants[fixture.Sides[1]].Name)
}
