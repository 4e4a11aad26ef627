package review_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/review"
	"github.com/tabletope/tabletope/internal/review/searched"
	"github.com/tabletope/tabletope/internal/review/simulated"
)

// In each game one move throws away a position that the rules alone show was sound, or won.
func TestKnownBlundersAreTheTurningPoint(t *testing.T) {
	for _, tt := range []struct {
		name, game string
		options    game.Options
		actions    string
		nodes      int64
		turn       int
		better     []string // nil for any
	}{
		{"the scholar's mate", "chess", game.Options{"surface": "plane"}, "e2e4 e7e5 d1h5 b8c6 f1c4 g8f6 h5f7", 1000, 5, nil},
		{
			"a mate in two missed, for one suffered", "chess", game.Options{"surface": "plane", "start": "6k1/5ppp/8/8/8/8/1r3PPP/R5K1 w - - 0 1"},
			"a1a7 b2b1", 1000, 0, []string{"a1a8"},
		},
		{"a bishop given away", "shogi", game.Options{"surface": "plane"}, "7g7f 3c3d 8h4d 2b4d", 1000, 2, nil},
		{
			"an open three across the seam, forgotten", "gomoku", game.Options{"surface": "torus", "size": 15},
			"n8 g3 o8 h3 a8 i3 e12 j3 e13 f3", 2000, 6, []string{"m8", "b8"},
		},
		{
			// Each side has a chain of twelve stones with its last liberty at C3.
			"a capture passed up", "go", game.Options{"surface": "plane", "size": 5, "komi": 0.5, "start": "A1 A2 A3 A4 A5 B1 B2 B3 B4 B5 C1 C2;C4 C5 D1 D2 D3 D4 D5 E1 E2 E3 E4 E5;b"},
			"pass C3", 30, 0, []string{"C3"},
		},
	} {
		t.Run(tt.name, func(t *testing.T) {
			p := play(t, tt.game, tt.options, tt.actions)
			report := run(t, engine(t, searched.New, p, tt.nodes), p)
			checkReport(t, p, report)
			if f := report.TurningPoint; f == nil || f.Turn != tt.turn || tt.better != nil && !slices.Contains(tt.better, f.Better) {
				t.Errorf("turning point %+v, want ply %d, with one of %v: %+v", f, tt.turn, tt.better, report)
			}
		})
	}
}

func TestRandomGamesOnEveryKindOfBoard(t *testing.T) {
	for _, tt := range []struct {
		game    string
		options game.Options
		nodes   int64
	}{
		{"gomoku", game.Options{"surface": "sphere", "size": 7}, 100},
		{"gomoku", game.Options{"surface": "custom:1n-1s.1ex1w", "size": 7}, 100},
		{"go", game.Options{"surface": "custom:1n-1s.1ex1w", "size": 4}, 4},
		{"go", game.Options{"surface": "cubic", "size": 3}, 4},
		{"chess", game.Options{"surface": "klein"}, 30},
		{"shogi", game.Options{"surface": "genus2"}, 30},
	} {
		p, random := play(t, tt.game, tt.options, ""), game.SplitMix64(1)
		for ply := 0; ply < 20 && p.Turn().Result == nil; ply++ {
			legal := p.View(game.NoSeat).(game.Lister).LegalActions()
			if err := p.Apply(legal[random.Below(len(legal))]); err != nil {
				t.Fatal(err)
			}
		}
		checkReport(t, p, run(t, engine(t, searched.New, p, tt.nodes), p))
	}
}

func TestMarkingDeadStonesIsNotJudged(t *testing.T) {
	p := play(t, "go", game.Options{"size": 5, "scoring": "agreed"}, "C3 pass pass dead accept")
	e := engine(t, searched.New, p, 10)
	report := run(t, e, p)
	checkReport(t, p, report)
	for _, marking := range report.Estimates[3:5] {
		if !slices.Equal(marking.Chances, report.Estimates[2].Chances) || len(marking.Line) > 0 {
			t.Errorf("while stones are marked: %+v", marking)
		}
	}
	if slices.ContainsFunc(report.Faults, func(f review.Fault) bool { return f.Turn > 1 }) {
		t.Errorf("faults: %+v", report.Faults)
	}
}

func TestMinpentai(t *testing.T) {
	// Cyan builds nothing while Amber builds two towers, and then gives up.
	for _, last := range []string{"resign", "- resign"} {
		p := play(t, "minpentai", game.Options{"rule": "diag"}, "-")
		amber, err := engine(t, simulated.New, p, 1).Advise(t.Context(), p, 1, review.Estimate{})
		if err == nil {
			err = p.Apply(amber)
		}
		for action := range strings.FieldsSeq(last) {
			err = errors.Join(err, p.Apply(action))
		}
		if err != nil {
			t.Fatal(err)
		}
		report := run(t, engine(t, simulated.New, p, 6), p)
		if report.Turns != 1 || len(report.Estimates) != 2 || len(report.Faults) != 1 {
			t.Fatalf("%s: %+v", last, report)
		}
		f := report.Faults[0]
		if err := play(t, "minpentai", p.Record().Options, "").Check(0, f.Better); f.Seat != 0 || f.Played != "-" || err != nil {
			t.Errorf("%+v: %v", f, err)
		}
	}
}

func TestAGameOfOneSideIsRefused(t *testing.T) {
	if _, err := searched.New(play(t, "tessera", nil, ""), 0); err == nil || game.AsRefusal(err).Code != "no_review" {
		t.Error(err)
	}
}

// checkReport holds a review of a game of alternate moves to what is true of them all.
func checkReport(t *testing.T, p *game.Playthrough, report review.Report) {
	t.Helper()
	record := p.Record()
	if len(report.Estimates) != len(record.Actions)+1 {
		t.Fatalf("%d estimates of %d actions", len(report.Estimates), len(record.Actions))
	}
	for ply, e := range report.Estimates {
		play(t, record.Game, record.Options, strings.Join(slices.Concat(record.Actions[:ply], e.Line), " "))
		if e.Chances[0]+e.Chances[1] != 100 || slices.Min(e.Chances) < 0 {
			t.Errorf("ply %d has chances %v", ply, e.Chances)
		}
	}
	if result := p.Turn().Result; result != nil && result.Winner != game.NoSeat && report.Estimates[report.Turns].Chances[result.Winner] != 100 {
		t.Errorf("%+v ends on %+v", result, report.Estimates[report.Turns])
	}
	for _, f := range report.Faults {
		before, after := report.Estimates[f.Turn], report.Estimates[f.Turn+1]
		fall := before.Chances[f.Seat] - after.Chances[f.Seat]
		if f.Played != record.Actions[f.Turn] || f.Better == f.Played || f.Better != before.Line[0] || f.Loss > fall || !before.Deep || !after.Deep {
			t.Errorf("%+v, between %+v and %+v", f, before, after)
		}
	}
}
