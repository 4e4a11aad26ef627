package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/arena"
	"github.com/tabletope/tabletope/internal/kifu"
)

// saveFormat is records, unless the file's name asks for another.
func (t *tournament) saveFormat() kifu.Format {
	if format := kifu.FormatOf(t.save); format != "" {
		return format
	}
	return kifu.Records
}

// checkSave finds a format that cannot hold the game before any is played.
func (t *tournament) checkSave() error {
	if t.save != "" && t.resume != "" && (absolute(t.save) == absolute(t.resume) || sameFile(t.save, t.resume)) {
		return errors.New("--save and --resume need a file each")
	}
	return kifu.Write(io.Discard, t.saveFormat(), t.start)
}

// createSave replaces a file only if it is empty or was written by the run being resumed, whose journal has all its games.
func (t *tournament) createSave() (*os.File, error) {
	if journal := t.plan.Journal; journal != nil {
		info, err := os.Stat(t.save)
		if err == nil && info.Size() == 0 || journal.Games() > 0 && journal.Heading.Save == absolute(t.save) {
			return os.Create(t.save)
		}
	}
	return createNew(t.save)
}

func createNew(file string) (*os.File, error) {
	created, err := os.OpenFile(file, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return nil, fmt.Errorf("%s already exists; remove it, or choose another name", file)
	}
	return created, err
}

func (t *tournament) writeGame(w io.Writer, record game.Record) error {
	if t.saveFormat() == kifu.Records {
		return json.NewEncoder(w).Encode(record)
	}
	replayed, err := game.Catalogue{t.plan.Rules.Definition}.Replay(record)
	if err != nil {
		return err
	}
	return kifu.Write(w, t.saveFormat(), replayed)
}

// adopt makes a journal this run's. An old one gives the seed, unless the command does.
func (t *tournament) adopt(journal *arena.Journal) error {
	if journal.Games() > 0 && !t.cmd.Flags().Changed("seed") {
		t.plan.Seed = journal.Heading.Seed
	}
	self, _ := os.Executable() // without it, the version must do
	var players, engines []string
	builds := []string{fingerprint(self)}
	for _, entrant := range t.plan.Entrants {
		players = append(players, entrant.Name)
		if entrant.Program != "" {
			builds = append(builds, fingerprint(entrant.Program))
		}
	}
	for _, engine := range t.engines {
		engines = append(engines, engine.title())
	}
	t.plan.Journal = journal
	return journal.Adopt(arena.Heading{Seed: t.plan.Seed, Save: absolute(t.save), Terms: map[string]string{
		"command":           t.terms().String(),
		"list of players":   strings.Join(players, "; "),
		"list of engines":   strings.Join(engines, "; "),
		"count of pairings": fmt.Sprint(len(t.plan.Pairings)),
		"version":           version(),
		"set of builds":     strings.Join(builds, " "),
	}})
}

// fingerprint tells apart the builds of a program, which while it is being tuned all have one version.
func fingerprint(program string) string {
	const unreadable = "?" // a file may be run and yet not read
	path, err := exec.LookPath(program)
	if err != nil {
		return unreadable
	}
	file, err := os.Open(path)
	if err != nil {
		return unreadable
	}
	defer func() { _ = file.Close() }()
	sum := crc32.NewIEEE()
	if _, err := io.Copy(sum, file); err != nil {
		return unreadable
	}
	return fmt.Sprintf("%08x", sum.Sum32())
}
