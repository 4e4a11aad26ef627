package train

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/ai/policy"
)

// In reports whether a folder has the board's policy, or its manifest says that it should.
func (b Board) In(folder fs.FS, m *Manifest) bool {
	_, err := fs.Stat(folder, b.File())
	return err == nil || m.index(b.File()) >= 0
}

// Verify checks the board's policy in a folder against the manifest and this
// program, and trains nothing. The code of its refusal says what has changed.
func (b Board) Verify(folder fs.FS, m *Manifest) error {
	i := m.index(b.File())
	if i < 0 {
		return game.Refuse("not_listed", "the manifest does not list it")
	}
	e := m.Policies[i]
	p, err := e.read(folder)
	if err != nil {
		return game.Refuse("file_changed", "%v", err)
	}
	version, err := b.rulesVersion()
	if err != nil {
		return game.Refuse("rules_changed", "the rules fail in play: %v", err)
	}
	if version != e.RulesVersion {
		return game.Refuse("rules_changed", "it was trained under rules %.16s, and these are %s", e.RulesVersion, version)
	}
	if s := b.Subject; len(p.Weights) != s.Features || e.Features != s.Features || e.History != s.History || e.Teacher != s.Teacher {
		return game.Refuse("subject_changed", "it was trained with other features, or by another teacher")
	}
	if len(e.Fixtures) == 0 {
		return game.Refuse("fixture_changed", "it has no fixtures")
	}
	for i, want := range e.Fixtures {
		got, err := b.fixture(p, want.Actions)
		if err != nil {
			return game.Refuse("fixture_changed", "fixture %d cannot be played: %v", i+1, err)
		}
		if got != want {
			return game.Refuse("fixture_changed", "fixture %d gives %s, not %s", i+1, got.output(), want.output())
		}
	}
	return nil
}

func (e Entry) read(folder fs.FS) (*policy.Policy, error) {
	file, err := readFile(folder, e.File, policy.MaxBytes)
	if err != nil {
		return nil, err
	}
	if digest(file) != e.SHA256 || len(file) != e.Bytes {
		return nil, errors.New("its hash or size is not the manifest's")
	}
	return policy.Parse(file)
}

func (f Fixture) output() string {
	return fmt.Sprintf("%.20q at %d of %d moves (scores %.16s)", f.Best, f.Score, f.Moves, f.Scores)
}
