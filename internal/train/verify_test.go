package train_test

import (
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/internal/ai/policy"
	"github.com/tabletope/tabletope/internal/train"
)

func TestEveryBoardHasThePolicyThatTheManifestLists(t *testing.T) {
	if testing.Short() {
		t.Skip("long, and on one goroutine")
	}
	m, boards := must(train.ReadManifest(policy.Files())), must(train.Boards(games.All(), train.Subjects(), "", ""))
	if files := must(fs.Glob(policy.Files(), "*"+policy.Extension)); len(files) != len(boards) || len(m.Policies) != len(boards) {
		t.Errorf("%d boards have %d files and %d entries", len(boards), len(files), len(m.Policies))
	}
	for _, b := range boards {
		if err := b.Verify(policy.Files(), m); err != nil {
			t.Errorf("%s: %v; see docs/policies.md", b.File(), err)
		}
	}
	for _, e := range m.Policies {
		if e.HeldOut.Policy < 2*e.HeldOut.Random {
			t.Errorf("%s has learned little: %+v", e.File, e.HeldOut)
		}
	}
}

// variant is chess with a rule changed.
type variant struct {
	game.State
	forbids func(action string) bool
	// decides names a reason for a draw, which is now a win for White.
	decides string
}

func (v variant) View(seat game.Seat) any {
	view := v.State.View(seat).(chess.View)
	if v.forbids != nil {
		view.Legal = slices.DeleteFunc(view.Legal, v.forbids)
	}
	return view
}

func (v variant) Turn() game.Turn {
	turn := v.State.Turn()
	if turn.Result != nil && turn.Result.Reason == v.decides {
		turn.Result = &game.Result{Reason: v.decides, Winner: chess.White}
	}
	return turn
}

func (v variant) rules() *game.Definition {
	d := chess.Definition()
	d.Start = func(options game.Options, seed uint64) (_ game.State, err error) {
		v.State, err = chess.Definition().Start(options, seed)
		return v, err
	}
	return d
}

// evidence is all that a verification looks at.
type evidence struct {
	train.Board
	*train.Entry
	folder fstest.MapFS
}

func TestVerifyNamesWhatHasChanged(t *testing.T) {
	if testing.Short() {
		t.Skip("long, and on one goroutine")
	}
	const name = "chess-klein.policy"
	for _, tt := range []struct {
		why, want string
		change    func(*evidence)
	}{
		{"nothing", "", func(e *evidence) { e.Rules = variant{}.rules() }},
		{"a bit of a weight", "file_changed", func(e *evidence) { e.folder[name].Data[100] ^= 1 }},
		{"the file is gone", "file_changed", func(e *evidence) { delete(e.folder, name) }},
		{"the entry is gone", "not_listed", func(e *evidence) { e.Entry.File = "other" }},
		{"a fixture's output", "fixture_changed", func(e *evidence) { e.Fixtures[2].Score++ }},
		{"a fixture's input", "fixture_changed", func(e *evidence) { e.Fixtures[0].Actions = "" }},
		{"a fixture is illegal", "fixture_changed", func(e *evidence) { e.Fixtures[0].Actions = "e2e5" }},
		{"the fixtures are gone", "fixture_changed", func(e *evidence) { e.Fixtures = nil }},
		{"the meaning of a feature", "fixture_changed", func(e *evidence) {
			describe := e.Subject.Describe
			e.Subject.Describe = func(view any) ([]policy.Move, error) {
				moves, err := describe(view)
				moves[len(moves)-1].Features = nil
				return moves, err
			}
		}},
		{"the number of features", "subject_changed", func(e *evidence) { e.Subject.Features++ }},
		{"no pawn may become a knight", "rules_changed", func(e *evidence) {
			e.Rules = variant{forbids: func(action string) bool { return strings.HasSuffix(action, "n") }}.rules()
		}},
		{"repetition is no draw", "rules_changed", func(e *evidence) { e.Rules = variant{decides: "repetition"}.rules() }},
	} {
		m := must(train.ReadManifest(policy.Files()))
		entry := &m.Policies[slices.IndexFunc(m.Policies, func(e train.Entry) bool { return e.File == name })]
		e := evidence{board("chess", "klein"), entry, fstest.MapFS{name: {Data: must(fs.ReadFile(policy.Files(), name))}}}
		tt.change(&e)
		err, code := e.Verify(e.folder, m), ""
		if err != nil {
			code = game.AsRefusal(err).Code
		}
		if code != tt.want {
			t.Errorf("%s: the code is %q, want %q; err = %v", tt.why, code, tt.want, err)
		}
	}
}

const shortManifest = `{"format":"tabletope-weights/1","policies":[{"file":"a","fixtures":[{"actions":"e2e4"}]}]}`

func readManifest(text string) (*train.Manifest, error) {
	return train.ReadManifest(fstest.MapFS{train.ManifestFile: {Data: []byte(text)}})
}

func TestReadManifestRefuses(t *testing.T) {
	for want, text := range map[string]string{
		"not a manifest": `{"name":"a web app"}`,
		"after its end":  shortManifest + "}",
		"its format":     strings.Replace(shortManifest, "/1", "/2", 1),
		"twice":          strings.Replace(shortManifest, "[", `[{"file":"a"},`, 1),
		"at most":        shortManifest + strings.Repeat(" ", 1<<20),
	} {
		if _, err := readManifest(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("err = %v, want %q", err, want)
		}
	}
}

func FuzzReadManifest(f *testing.F) {
	f.Add(shortManifest)
	f.Fuzz(func(t *testing.T, text string) {
		if m, err := readManifest(text); (m == nil) == (err == nil) {
			t.Errorf("got %v and %v", m, err)
		}
	})
}
