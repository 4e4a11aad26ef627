// Package alphabetatest holds the checks that every game of package alphabeta must pass.
package alphabetatest

import (
	"iter"
	"math"
	"slices"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/ai/alphabeta"
	"github.com/tabletope/tabletope/internal/ai/fitted"
	"github.com/tabletope/tabletope/internal/ai/policy"
)

// Subject is a game as the rules and as the search know it.
type Subject struct {
	Rules  *game.Definition
	Search *alphabeta.Game
	Fitted *fitted.Subject
	// SwapSeats returns the text of a position as it would be had each seat played the other's moves.
	SwapSeats func(surface, position string) string
}

// Open returns the search's position for a text.
func (s Subject) Open(t testing.TB, surface, position string) alphabeta.Position {
	t.Helper()
	played, err := s.Rules.New(game.Options{"surface": surface, "start": position}, 0)
	if err != nil {
		t.Fatal(err)
	}
	return s.open(t, played)
}

func (s Subject) open(t testing.TB, played *game.Playthrough) alphabeta.Position {
	t.Helper()
	p, err := s.Search.Open(played.View(game.NoSeat))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// Move returns the legal move with a name.
func Move(t testing.TB, p alphabeta.Position, action string) alphabeta.Move {
	t.Helper()
	for _, m := range p.AppendQuiets(p.AppendCaptures(nil)) {
		if p.Action(m.Code) == action {
			return m
		}
	}
	t.Fatalf("%s is not legal", action)
	return alphabeta.Move{}
}

// Run checks the positions of seeded random games on every surface.
func (s Subject) Run(t *testing.T) {
	for _, surface := range s.Rules.Options[0].Choices {
		t.Run(surface, func(t *testing.T) {
			for played := range s.randomGames(t, surface) {
				p, text := s.open(t, played), played.Position()
				checkMoves(t, p, played)
				if p.InCheck() {
					continue
				}
				swapped := s.SwapSeats(surface, text)
				if got, want := s.Open(t, surface, swapped).Evaluate(), p.Evaluate(); got != want {
					t.Fatalf("%s is worth %d, but %s is worth %d", text, want, swapped, got)
				}
				s.checkSlopes(t, p, text)
			}
		})
	}
}

// checkSlopes holds the evaluation to the board's own corrections, and to what its slopes say that a change in them does.
func (s Subject) checkSlopes(t *testing.T, p alphabeta.Position, text string) {
	t.Helper()
	const rounding = 2
	builtIn := p.Evaluate()
	corrections := policy.Corrections(s.Search.Name, p.SurfaceName(), len(s.Fitted.Weights))
	if p.Correct(corrections); p.Plies() == 0 && p.Evaluate() != builtIn || slices.Max(corrections) == 0 {
		t.Fatalf("%s is not weighed by corrections fitted for its board", text)
	}
	before, slopes, random := p.Evaluate(), p.Slopes(), game.SplitMix64(p.Key())
	changes, want := make([]int, len(corrections)), float64(alphabeta.For(0, p, before))
	for i := range corrections {
		changes[i] = random.Below(7) - 3
		corrections[i] += int16(changes[i])
	}
	for _, slope := range slopes {
		want += float64(slope.By) * float64(changes[slope.Weight])
	}
	p.Correct(corrections)
	// An ending may be scaled by who is ahead, so the slopes hold only while that stays the same.
	if got := p.Evaluate(); got*before > 0 && math.Abs(float64(alphabeta.For(0, p, got))-want) > rounding {
		t.Fatalf("%s comes to %d for the mover, but by its slopes to %.1f for seat 0", text, got, want)
	}
}

func legalActions(played *game.Playthrough) []string {
	return played.View(game.NoSeat).(game.Lister).LegalActions()
}

// randomGames yields a game at every seventh ply, so with each seat to move in turn.
func (s Subject) randomGames(t *testing.T, surface string) iter.Seq[*game.Playthrough] {
	const games, plies, every = 2, 250, 7
	return func(yield func(*game.Playthrough) bool) {
		for random := range game.SplitMix64(games) {
			played, err := s.Rules.New(game.Options{"surface": surface}, 0)
			for ply := 0; err == nil && ply < plies && played.Turn().Result == nil; ply++ {
				if ply%every == 0 && !yield(played) {
					return
				}
				legal := legalActions(played)
				err = played.Apply(legal[random.Below(len(legal))])
			}
			if err != nil {
				t.Fatal(err)
			}
		}
	}
}

// checkMoves holds the two lists of moves to what [alphabeta.Position] promises.
func checkMoves(t *testing.T, p alphabeta.Position, played *game.Playthrough) {
	t.Helper()
	captures := p.AppendCaptures(nil)
	var listed []string
	for i, m := range p.AppendQuiets(captures) {
		listed = append(listed, p.Action(m.Code))
		p.Make(m.Code)
		if (m.Gain > 0) != (i < len(captures)) || m.Code == 0 || m.Slot >= alphabeta.Slots || m.Checks && !p.InCheck() {
			t.Fatalf("%s: %s is listed as %+v", played.Position(), listed[i], m)
		}
		p.Unmake()
		if alone, legal := p.Quiet(m.Code); legal != (m.Gain == 0) || legal && (alone.Code != m.Code || alone.Slot != m.Slot || alone.Checks != m.Checks) {
			t.Fatalf("%s: %s is listed as %+v, but by itself as %+v", played.Position(), listed[i], m, alone)
		}
	}
	slices.Sort(listed)
	if want := slices.Sorted(slices.Values(legalActions(played))); !slices.Equal(listed, want) {
		t.Fatalf("%s: the moves are %v, want %v", played.Position(), listed, want)
	}
}
