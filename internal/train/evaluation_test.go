package train_test

import (
	"context"
	"errors"
	"io/fs"
	"math"
	"os"
	"reflect"
	"runtime"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/internal/ai/fitted"
	"github.com/tabletope/tabletope/internal/ai/policy"
	"github.com/tabletope/tabletope/internal/train"
)

func evaluation(gameName string) train.Evaluation {
	return must(train.Evaluations(games.All(), train.Fitted(), gameName, ""))[0]
}

// lottery is a subject whose games have one ply, and whose search knows the
// true weights: 80 for the first, and for the second -60 on a torus and 60
// elsewhere. The third never occurs, but takes after the first.
func lottery() train.Evaluation {
	play := func(_ context.Context, view any, corrections []int16, seed uint64) (fitted.Game, error) {
		random, truth := game.SplitMix64(seed), []int{80, 60}
		if must(view.(shogi.View).Position()).Board().Surface() == "torus" {
			truth[1] = -60
		}
		ply := fitted.Ply{Action: "7g7f"}
		for i, weight := range truth {
			n := random.Below(5) - 2
			ply.Score, ply.Guess = ply.Score+n*weight, ply.Guess+n*int(corrections[i])
			ply.Slopes = append(ply.Slopes, fitted.Slope{Weight: uint16(i), By: float32(n)})
		}
		return fitted.Game{Plies: []fitted.Ply{ply}, Outcome: ply.Score}, nil
	}
	return train.Evaluation{Rules: shogi.Definition(), Subject: &fitted.Subject{
		Game: shogi.Name, Scale: 100, Positions: 200, Play: play,
		Weights:  []fitted.Weight{{Parent: fitted.None, Slack: 300}, {Parent: fitted.None, Slack: 300}, {Parent: 0, Slack: 10}},
		Evaluate: func(_ any, corrections []int16) (int, error) { return int(corrections[0]), nil },
	}}
}

func TestFitFindsEachSurfacesWeights(t *testing.T) {
	if testing.Short() {
		t.Skip("long, and mostly on one goroutine")
	}
	e, folder := lottery(), t.TempDir()
	for _, fit := range must(e.Fit(t.Context(), train.Settings{Seed: 1}, func(int) {})) {
		want := []int16{80, 60, 80}
		if fit.Entry.Surface == "torus" {
			want[1] = -60
		}
		got := must(policy.Parse(fit.File)).Weights
		if !slices.EqualFunc(got, want, func(a, b int16) bool { return math.Abs(float64(a-b)) <= 3 }) {
			t.Errorf("%s: the weights are %v, want about %v", fit.Entry.Surface, got, want)
		}
		if h := fit.Entry.HeldOut; h.Positions != 25 || fit.Entry.Positions != 175 || h.Error > h.Judged/100 {
			t.Errorf("%s: %+v", fit.Entry.Surface, fit.Entry)
		}
		if err := fit.Save(folder); err != nil {
			t.Fatal(err)
		}
	}
	if err := e.Verify("torus", os.DirFS(folder), must(train.ReadManifest(os.DirFS(folder)))); err != nil {
		t.Error(err)
	}
}

// If this fails on one kind of processor only, fitting has come to depend on it.
// If it fails on all, the manifest's commands no longer give its files: fit them again.
func TestFittingGivesKnownBytesOnAnyNumberOfCores(t *testing.T) {
	if testing.Short() {
		t.Skip("long, and mostly on one goroutine")
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for gameName, want := range map[string]string{"chess": "ad4cf1ef834f63c4", "shogi": "ae00864d9d7d0234"} {
		e := evaluation(gameName)
		play := e.Subject.Play
		// Only the first few plies of each game are played, to be quick.
		e.Subject.Play = func(ctx context.Context, view any, corrections []int16, seed uint64) (fitted.Game, error) {
			played, _ := play(&shortLived{ctx, 12}, view, corrections, seed)
			return played, nil
		}
		e.Rules.Options[0].Choices = []string{"klein"}
		run := func(cores int) []train.Fit {
			runtime.GOMAXPROCS(cores)
			return must(e.Fit(t.Context(), train.Settings{Seed: 1, Positions: 120}, func(int) {}))
		}
		if one, many := run(1), run(5); !reflect.DeepEqual(one, many) || one[0].Entry.SHA256[:16] != want {
			t.Errorf("%s: the hashes are %.16s and %.16s, want %s", gameName, one[0].Entry.SHA256, many[0].Entry.SHA256, want)
		}
	}
}

// shortLived is a context that ends once it has been asked so many times.
type shortLived struct {
	context.Context
	left int
}

func (c *shortLived) Err() error {
	if c.left--; c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestFittingStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := evaluation("chess").Fit(ctx, train.Settings{}, func(int) {}); !errors.Is(err, context.Canceled) {
		t.Errorf("err = %v", err)
	}
}

func TestEveryBoardHasTheEvaluationThatTheManifestLists(t *testing.T) {
	if testing.Short() {
		t.Skip("long, and on one goroutine")
	}
	m, boards := must(train.ReadManifest(policy.Files())), 0
	for _, e := range must(train.Evaluations(games.All(), train.Fitted(), "", "")) {
		for _, surface := range e.Surfaces("") {
			boards++
			if err := e.Verify(surface, policy.Files(), m); err != nil {
				t.Errorf("%s: %v; see docs/policies.md", e.File(surface), err)
			}
		}
	}
	if files := must(fs.Glob(policy.Files(), "*"+policy.CorrectionsExtension)); len(files) != boards || len(m.Evaluations) != boards {
		t.Errorf("%d boards have %d files and %d entries", boards, len(files), len(m.Evaluations))
	}
}

func TestVerifyNamesWhatHasChangedInAnEvaluation(t *testing.T) {
	if testing.Short() {
		t.Skip("long, and on one goroutine")
	}
	const name = "chess-klein.weights"
	for want, change := range map[string]func(*fitted.Subject, *train.EvaluationEntry, []byte){
		"file_changed":    func(_ *fitted.Subject, _ *train.EvaluationEntry, file []byte) { file[100] ^= 1 },
		"not_listed":      func(_ *fitted.Subject, e *train.EvaluationEntry, _ []byte) { e.File = "other" },
		"rules_changed":   func(_ *fitted.Subject, e *train.EvaluationEntry, _ []byte) { e.RulesVersion = "other" },
		"subject_changed": func(s *fitted.Subject, _ *train.EvaluationEntry, _ []byte) { s.Weights = s.Weights[1:] },
		"fixture_changed": func(s *fitted.Subject, _ *train.EvaluationEntry, _ []byte) {
			evaluate := s.Evaluate
			s.Evaluate = func(view any, _ []int16) (int, error) { return evaluate(view, nil) }
		},
	} {
		e, m, file := evaluation("chess"), must(train.ReadManifest(policy.Files())), must(fs.ReadFile(policy.Files(), name))
		change(e.Subject, &m.Evaluations[slices.IndexFunc(m.Evaluations, func(e train.EvaluationEntry) bool { return e.File == name })], file)
		if err := e.Verify("klein", fstest.MapFS{name: {Data: file}}, m); err == nil || game.AsRefusal(err).Code != want {
			t.Errorf("err = %v, want %s", err, want)
		}
	}
}
