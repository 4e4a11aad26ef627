package notation_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/internal/notation"
)

func view(t testing.TB, name, surface, start, actions string) any {
	t.Helper()
	options := game.Options{"surface": surface, "start": start}
	p, err := games.All().Replay(game.Record{Game: name, Options: options, Actions: strings.Fields(actions)})
	if err != nil {
		t.Fatalf("%s after %q: %v", start, actions, err)
	}
	return p.View(game.NoSeat)
}

func checkWritten(t *testing.T, name string, view any, kanji bool, want string) {
	t.Helper()
	if got := strings.Join(notation.Written(view, kanji), " "); got != want {
		t.Errorf("%s: wrote %q, want %q", name, got, want)
	}
}

// checkTyped wants an action or the code of a refusal.
func checkTyped(t *testing.T, view any, typed, want string) {
	t.Helper()
	got, err := notation.Action(view, typed)
	if err != nil {
		got = game.AsRefusal(err).Code
	}
	if got != want {
		t.Errorf("%q gave %s (%v), want %s", typed, got, err, want)
	}
}

// randomViews returns the view before each move of a seeded game, and at its end.
func randomViews(t testing.TB, d *game.Definition, surface string, seed uint64, plies int) (views []any, actions []string) {
	random := rand.New(rand.NewPCG(seed, 0))
	p, err := d.New(game.Options{"surface": surface}, 0)
	for err == nil {
		views = append(views, p.View(game.NoSeat))
		legal := views[len(views)-1].(game.Lister).LegalActions()
		if len(legal) == 0 || len(views) > plies {
			return views, p.Record().Actions
		}
		err = p.Apply(legal[random.IntN(len(legal))])
	}
	t.Fatal(err)
	return nil, nil
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	for _, d := range []*game.Definition{chess.Definition(), shogi.Definition()} {
		for _, surface := range d.Options[0].Choices {
			for seed := range uint64(2) {
				views, actions := randomViews(t, d, surface, seed, 200)
				last := views[len(views)-1]
				spellings := [][]string{notation.Written(last, false)}
				if v, ok := last.(shogi.View); ok {
					spellings = append(spellings, notation.Written(v, true), notation.KIF(v))
				}
				for i, action := range actions {
					for _, written := range spellings {
						checkTyped(t, views[i], written[i], action)
					}
				}
			}
		}
	}
}

func FuzzAction(f *testing.F) {
	chessViews, _ := randomViews(f, chess.Definition(), "klein", 1, 40)
	shogiViews, _ := randomViews(f, shogi.Definition(), "klein", 1, 90)
	for _, typed := range []string{"Nb1xc3+", "b14b12", "O-O", "e8=Q", "+B8hx2b+", "P*5e^", "同　成銀右引不成(712)", "５十二歩打↓"} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		for _, v := range []any{chessViews[len(chessViews)-1], shogiViews[len(shogiViews)-1]} {
			action, err := notation.Action(v, typed)
			if err == nil && !slices.Contains(v.(game.Lister).LegalActions(), action) || err != nil && game.AsRefusal(err).Code == "failed" {
				t.Errorf("%q gave %q, %v", typed, action, err)
			}
		}
	})
}
