// Package alphabetatest holds the checks that every game of package alphabeta must pass.
package alphabetatest

import (
	"iter"
	"slices"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/ai/alphabeta"
)

// Subject is a game as the rules and as the search know it.
type Subject struct {
	Rules  *game.Definition
	Search *alphabeta.Game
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
			}
		})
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
	}
	slices.Sort(listed)
	if want := slices.Sorted(slices.Values(legalActions(played))); !slices.Equal(listed, want) {
		t.Fatalf("%s: the moves are %v, want %v", played.Position(), listed, want)
	}
}
