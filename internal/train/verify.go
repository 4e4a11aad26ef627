package train

import (
	"errors"
	"fmt"
	"io/fs"
	"strconv"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/ai/policy"
)

// Verify checks the board's policy in a folder against the manifest and this
// program, and trains nothing. The code of its refusal says what has changed.
func (b Board) Verify(folder fs.FS, m *Manifest) error {
	i := index(m.Policies, b.File())
	if i < 0 {
		return errNotListed()
	}
	e := m.Policies[i]
	p, err := b.ground().read(folder, e.File, e.Bytes, e.SHA256, e.RulesVersion)
	if err != nil {
		return err
	}
	if s := b.Subject; len(p.Weights) != s.Features || e.Features != s.Features || e.History != s.History || e.Teacher != s.Teacher {
		return game.Refuse("subject_changed", "it was trained with other features, or by another teacher")
	}
	return replay(e.Fixtures, func(f Fixture) (Fixture, error) { return b.fixture(p, f.Actions) })
}

// Verify does for the corrections on a surface what [Board.Verify] does for a policy.
func (e Evaluation) Verify(surface string, folder fs.FS, m *Manifest) error {
	i := index(m.Evaluations, e.File(surface))
	if i < 0 {
		return errNotListed()
	}
	entry := m.Evaluations[i]
	p, err := e.on(surface).read(folder, entry.File, entry.Bytes, entry.SHA256, entry.RulesVersion)
	if err != nil {
		return err
	}
	if s := e.Subject; len(p.Weights) != s.Size() || entry.Weights != s.Size() || entry.Player != s.Player {
		return game.Refuse("subject_changed", "it was fitted for other terms, or by another player")
	}
	return replay(entry.Fixtures, func(r Reading) (Reading, error) { return e.reading(surface, p.Weights, r.Actions) })
}

func errNotListed() error { return game.Refuse("not_listed", "the manifest does not list it") }

// read returns a file's weights, if it and the rules are as the manifest says.
func (g ground) read(folder fs.FS, name string, bytes int, sha256, rulesVersion string) (*policy.Policy, error) {
	file, err := readFile(folder, name, policy.MaxBytes)
	if err == nil && (digest(file) != sha256 || len(file) != bytes) {
		err = errors.New("its hash or size is not the manifest's")
	}
	var p *policy.Policy
	if err == nil {
		p, err = policy.Parse(file)
	}
	if err != nil {
		return nil, game.Refuse("file_changed", "%v", err)
	}
	version, err := g.rulesVersion()
	if err != nil {
		return nil, game.Refuse("rules_changed", "the rules fail in play: %v", err)
	}
	if version != rulesVersion {
		return nil, game.Refuse("rules_changed", "it was trained under rules %.16s, and these are %s", rulesVersion, version)
	}
	return p, nil
}

// replay checks that fixtures come out the same again.
func replay[F interface {
	comparable
	output() string
}](fixtures []F, again func(F) (F, error)) error {
	if len(fixtures) == 0 {
		return game.Refuse("fixture_changed", "it has no fixtures")
	}
	for i, want := range fixtures {
		got, err := again(want)
		if err != nil {
			return game.Refuse("fixture_changed", "fixture %d cannot be played: %v", i+1, err)
		}
		if got != want {
			return game.Refuse("fixture_changed", "fixture %d gives %s, not %s", i+1, got.output(), want.output())
		}
	}
	return nil
}

func (f Fixture) output() string {
	return fmt.Sprintf("%.20q at %d of %d moves (scores %.16s)", f.Best, f.Score, f.Moves, f.Scores)
}

func (r Reading) output() string { return strconv.Itoa(r.Score) }
