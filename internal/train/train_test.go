package train_test

import (
	"bytes"
	"context"
	"errors"
	"os"
	"reflect"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/internal/ai/policy"
	"github.com/tabletope/tabletope/internal/train"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func board(gameName, surface string) train.Board {
	return must(train.Boards(games.All(), train.Subjects(), gameName, surface))[0]
}

// leftmost is a subject whose one feature is a move's column. Its teacher plays as far left as it can.
func leftmost() train.Board {
	teach := func(_ context.Context, view any, _ uint64) (moves []policy.Move, _ error) {
		legal := view.(game.Lister).LegalActions()
		for _, action := range legal {
			m := policy.Move{Action: action, Features: []policy.Feature{policy.Feature(action[0] - 'a')}}
			if action[0] == slices.Min(legal)[0] {
				m.Share = 1
			}
			moves = append(moves, m)
		}
		return moves, nil
	}
	return train.Board{Rules: gomoku.Definition(), Surface: "plane", Subject: &policy.Subject{
		Game: gomoku.Name, Features: 7, Teach: teach,
		Describe: func(view any) ([]policy.Move, error) { return teach(context.Background(), view, 0) },
		Course: func(string) policy.Course {
			return policy.Course{Options: game.Options{"size": 7}, Positions: 500, Plies: 20}
		},
	}}
}

func TestLearnsWhatTheTeacherKnows(t *testing.T) {
	var advanced atomic.Int64
	b := leftmost()
	file, e, err := b.Train(t.Context(), train.Settings{Seed: 1}, func() { advanced.Add(1) })
	if err != nil {
		t.Fatal(err)
	}
	if w := must(policy.Parse(file)).Weights; w[0] <= w[1] || w[1] <= w[2] || w[2] <= w[6] {
		t.Errorf("the weights are %v", w)
	}
	// The teacher's column has from one to seven of 30 to 49 points.
	if h := e.HeldOut; h.Positions != 100 || h.Policy != 1 || h.Random < 0.07 || h.Random > 0.13 {
		t.Errorf("held out: %+v", h)
	}
	if got, want := advanced.Load(), b.Work(train.Settings{}); got != 600 || want != 600 {
		t.Errorf("progress went to %d of %d", got, want)
	}
}

func TestOneSeedGivesOneFileOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	run := func(cores int, seed uint64) ([]byte, train.Entry) {
		runtime.GOMAXPROCS(cores)
		file, e, err := leftmost().Train(t.Context(), train.Settings{Seed: seed}, func() {})
		if err != nil {
			t.Fatal(err)
		}
		return file, e
	}
	file, e := run(1, 1)
	if again, eAgain := run(7, 1); !bytes.Equal(file, again) || !reflect.DeepEqual(e, eAgain) {
		t.Errorf("one core gives %+v, and seven %+v", e, eAgain)
	}
	if other, _ := run(1, 2); bytes.Equal(file, other) {
		t.Error("another seed gives the same file")
	}
}

// If this fails on one kind of processor only, training has come to depend on it.
// If it fails on all, the manifest's commands no longer give its files: train them again.
func TestTrainingGivesKnownBytes(t *testing.T) {
	for gameName, want := range map[string]string{"chess": "0ef940c6b4cfefdf", "shogi": "876d7b1f8e95878c", "go": "7bc324b6395aa058"} {
		_, e, err := board(gameName, "klein").Train(t.Context(), train.Settings{Seed: 1, Positions: 30}, func() {})
		if err != nil || e.SHA256[:16] != want {
			t.Errorf("%s: the hash is %.16s, want %s; err = %v", gameName, e.SHA256, want, err)
		}
	}
}

func TestTrainingStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, _, err := board("chess", "plane").Train(ctx, train.Settings{}, cancel); !errors.Is(err, context.Canceled) {
		t.Errorf("err = %v", err)
	}
}

func TestSaveReplacesOnlyItsOwnEntry(t *testing.T) {
	folder := t.TempDir()
	for seed, name := range []string{"b.policy", "a.policy", "b.policy"} {
		if err := train.Save(folder, []byte{byte(seed)}, train.Entry{File: name, Seed: uint64(seed)}); err != nil {
			t.Fatal(err)
		}
	}
	got, want := must(train.ReadManifest(os.DirFS(folder))).Policies, []train.Entry{{File: "a.policy", Seed: 1}, {File: "b.policy", Seed: 2}}
	if !reflect.DeepEqual(got, want) || len(must(os.ReadDir(folder))) != 3 || must(os.ReadFile(folder + "/b.policy"))[0] != 2 {
		t.Errorf("the manifest has %+v", got)
	}
}
