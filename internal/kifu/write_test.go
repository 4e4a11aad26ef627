package kifu_test

import (
	"cmp"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/internal/kifu"
)

var formats = map[string]kifu.Format{chess.Name: kifu.PGN, shogi.Name: kifu.KIF, baduk.Name: kifu.SGF}

func replay(t testing.TB, record game.Record) *game.Playthrough {
	t.Helper()
	p, err := games.All().Replay(record)
	if err != nil {
		t.Fatalf("%+v: %v", record, err)
	}
	return p
}

func record(name, surface, start, actions string) game.Record {
	return game.Record{Game: name, Options: game.Options{"surface": surface, "start": start}, Actions: strings.Fields(actions)}
}

func export(t testing.TB, p *game.Playthrough) string {
	t.Helper()
	var file strings.Builder
	if err := kifu.Write(&file, cmp.Or(formats[p.Definition().Name], kifu.SGF), p); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

// reload exports a game and reads it back.
func reload(t *testing.T, p *game.Playthrough) (again *game.Playthrough) {
	t.Helper()
	file := export(t, p)
	for g, err := range kifu.Read(strings.NewReader(file), kifu.Source{Encoding: unicode.UTF8}) {
		if err != nil || len(g.Notes) > 0 || again != nil {
			t.Fatalf("read %s from:\n%s", summary(g, err), file)
		}
		again = replay(t, g.Record)
	}
	return again
}

// randomGame plays on from start for at most some plies.
func randomGame(t testing.TB, start game.Record, random *game.SplitMix64, plies int) *game.Playthrough {
	p := replay(t, start)
	for i := 0; i < plies && p.Turn().Result == nil; i++ {
		legal := p.View(game.NoSeat).(game.Lister).LegalActions()
		if err := p.Apply(legal[random.Below(len(legal))]); err != nil {
			t.Fatal(err)
		}
	}
	return p
}

func TestWhatIsWritten(t *testing.T) {
	for want, r := range map[string]game.Record{
		`[Event "?"]
[Site "?"]
[Date "2024.03.09"]
[Round "?"]
[White "A"]
[Black "B"]
[Result "0-1"]
[Variant "Tabletope"]
[Surface "klein"]
[Termination "time forfeit"]

1. e12 d11 2. exd11 0-1

`: record(chess.Name, "klein", "", "e14e12 d9d11 e12d11"),
		`#KIF version=2.0 encoding=UTF-8
開始日時：2024/03/09
曲面：torus
手合割：平手
先手：A
後手：B
手数----指手---------消費時間--
   1 ５十三歩(512)
   2 ３四歩(33)
   3 切れ負け
まで2手で時間切れにより後手の勝ち

`: record(shogi.Name, "torus", "", "5l5m 3c3d"),
	} {
		r.Meta, r.Ending = &game.Meta{Names: []string{"A", "B"}, Date: "2024-03-09"}, &game.Result{Reason: game.Time, Winner: 1}
		if got := export(t, replay(t, r)); got != want {
			t.Errorf("wrote:\n%swant:\n%s", got, want)
		}
	}
}

func TestSeededGamesSurviveExportOnEveryBoard(t *testing.T) {
	random := game.SplitMix64(1)
	for _, d := range []*game.Definition{chess.Definition(), shogi.Definition()} {
		for _, surface := range d.Options[0].Choices {
			// Each game starts where the last one stood, with its hands, facings and rights.
			start := ""
			for range 4 {
				p := randomGame(t, record(d.Name, surface, start, ""), &random, 40+random.Below(40))
				if got := reload(t, p).Record(); !reflect.DeepEqual(got, p.Record()) {
					t.Errorf("read back %+v from:\n%s", got, export(t, p))
				}
				start = p.Position()
			}
		}
	}
}

func TestEveryEndingSurvivesExport(t *testing.T) {
	for _, r := range []game.Record{record(chess.Name, "plane", "", "e2e4"), record(shogi.Name, "plane", "", "7g7f"), record(baduk.Name, "plane", "", "D4")} {
		for reason, winners := range map[string][]game.Seat{
			game.Resignation: {0, 1}, game.Time: {0, 1, game.NoSeat}, game.Abandonment: {0, 1, game.NoSeat}, game.Agreement: {game.NoSeat},
		} {
			for _, winner := range winners {
				r.Ending = &game.Result{Reason: reason, Winner: winner}
				if got := reload(t, replay(t, r)).Record().Ending; !reflect.DeepEqual(got, r.Ending) {
					t.Errorf("%s: %v came back as %v", r.Game, r.Ending, got)
				}
			}
		}
	}
}

func TestRepetitionsStillCountAfterExport(t *testing.T) {
	for _, r := range []game.Record{
		record(chess.Name, "klein", "", strings.Repeat("g1f3 g8f6 f3g1 f6g8 ", 2)),
		record(shogi.Name, "genus2", "", strings.Repeat("2h3h 8b7b 3h2h 7b8b ", 3)),
	} {
		last := r.Actions[len(r.Actions)-1]
		r.Actions = r.Actions[:len(r.Actions)-1]
		p := reload(t, replay(t, r))
		if err := p.Apply(last); err != nil {
			t.Fatal(err)
		}
		if got := reload(t, p).Turn().Result; got == nil || got.Reason != "repetition" {
			t.Errorf("%s ended with %v", r.Game, got)
		}
	}
}

func TestNamesStayText(t *testing.T) {
	for name, want := range map[string]string{
		`a"] [FEN "x\`:           `a"] [FEN "x\`,
		"{ ; % ( 1-0":            "{ ; % ( 1-0",
		"a\n手合割：角落ち\r\n1. e4":    "a 手合割：角落ち 1. e4",
		"a\x1b[2J\x00b\u2028c":   "a [2J b c",
		strings.Repeat("長", 999): strings.Repeat("長", 200),
	} {
		for _, r := range []game.Record{record(chess.Name, "plane", "", "d2d4"), record(shogi.Name, "plane", "", "7g7f")} {
			r.Meta = &game.Meta{Names: []string{name, "B"}, Date: "2024-03-09\n" + name}
			got := reload(t, replay(t, r)).Record()
			if r.Meta = (&game.Meta{Names: []string{want, "B"}}); !reflect.DeepEqual(got, r) {
				t.Errorf("%s: %q came back as %s", r.Game, name, summary(kifu.Game{Record: got}, nil))
			}
		}
	}
}

func TestAFormatHoldsOnlyItsGame(t *testing.T) {
	var file strings.Builder
	err := kifu.Write(&file, kifu.PGN, replay(t, record(shogi.Name, "plane", "", "")))
	if err == nil || game.AsRefusal(err).Code != "wrong_format" || file.Len() > 0 {
		t.Errorf("wrote %q, %v", &file, err)
	}
}

// fuzz wants of any file only coded refusals, and games that the rules accept and that survive export.
func fuzz(f *testing.F, name string, examples []example) {
	for _, e := range examples {
		f.Add(e.file)
	}
	f.Fuzz(func(t *testing.T, file string) {
		// Detecting the encoding would take most of the time.
		for g, err := range kifu.Read(strings.NewReader(file), kifu.Source{Name: name, Encoding: unicode.UTF8}) {
			switch {
			case err != nil && game.AsRefusal(err).Code == "failed":
				t.Errorf("no code for %v", err)
			case err == nil && g.Format != kifu.Records:
				p := replay(t, g.Record)
				if again := reload(t, p); again.Position() != p.Position() || !reflect.DeepEqual(again.Turn(), p.Turn()) {
					t.Errorf("%s came back as %s", p.Position(), again.Position())
				}
			}
		}
	})
}

func BenchmarkRead(b *testing.B) {
	for name, format := range formats {
		random := game.SplitMix64(1)
		const games = 1000
		file := strings.Repeat(export(b, randomGame(b, record(name, "plane", "", ""), &random, 80)), games)
		b.Run(string(format), func(b *testing.B) {
			for b.Loop() {
				for _, err := range kifu.Read(strings.NewReader(file), kifu.Source{}) {
					if err != nil {
						b.Fatal(err)
					}
				}
			}
			b.ReportMetric(float64(b.N*games)/b.Elapsed().Seconds(), "games/s")
		})
	}
}
