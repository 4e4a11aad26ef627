package shogi_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/surface"
)

var surfaces = shogi.Definition().Options[0].Choices

func board(t testing.TB, surfaceName string) *shogi.Board {
	t.Helper()
	b, err := shogi.NewBoard(surfaceName)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func opening(t testing.TB, surfaceName string) *shogi.Position {
	t.Helper()
	return fromSFEN(t, surfaceName, board(t, surfaceName).Start().String())
}

func fromSFEN(t testing.TB, surfaceName, sfen string) *shogi.Position {
	t.Helper()
	p, err := shogi.View{Surface: surfaceName, Start: sfen}.Position()
	if err != nil {
		t.Fatalf("%s: %v", sfen, err)
	}
	return p
}

// draw reads a picture. Each line is a rank's letter and its squares from file
// 9 to file 1, with pieces as SFEN has them. Ranks left out are empty. The rest
// is the side to move and the hands.
func draw(t testing.TB, surfaceName, picture, rest string) *shogi.Position {
	t.Helper()
	ranks := slices.Repeat([]string{"9"}, board(t, surfaceName).Height())
	for line := range strings.Lines(strings.TrimSpace(picture)) {
		fields := strings.Fields(line)
		ranks[fields[0][0]-'a'] = strings.ReplaceAll(strings.Join(fields[1:], ""), ".", "1")
	}
	return fromSFEN(t, surfaceName, strings.Join(ranks, "/")+" "+rest)
}

// play makes the actions, which spaces part.
func play(t testing.TB, p *shogi.Position, actions string) {
	t.Helper()
	for action := range strings.FieldsSeq(actions) {
		m, err := p.ParseMove(action)
		if err != nil {
			t.Fatalf("%s: %v", p, err)
		}
		p.Make(m)
	}
}

// playAtRandom visits each position of a seeded game.
func playAtRandom(p *shogi.Position, seed uint64, plies int, visit func(*shogi.Position)) {
	random := game.SplitMix64(seed)
	for visit(p); plies > 0 && p.Result() == nil; plies-- {
		moves := p.AppendMoves(nil)
		// Captures are favoured, so that the hands fill early.
		if captures := p.AppendCaptures(nil); len(captures) > 0 && random.Below(3) == 0 {
			moves = captures
		}
		p.Make(moves[random.Below(len(moves))])
		visit(p)
	}
}

func sortedActions(p *shogi.Position, moves []shogi.Move) []string {
	actions := make([]string, len(moves))
	for i, m := range moves {
		actions[i] = p.Board().Action(m)
	}
	slices.Sort(actions)
	return actions
}

func legal(p *shogi.Position) []string { return sortedActions(p, p.AppendMoves(nil)) }

// codeOf returns the code of a refusal, or "" for no error.
func codeOf(err error) string {
	if err == nil {
		return ""
	}
	return game.AsRefusal(err).Code
}

func cellsOf(s shogi.Set) (cells []surface.Cell) {
	for !s.Empty() {
		var c surface.Cell
		c, s = s.Pop()
		cells = append(cells, c)
	}
	return cells
}

var catalogue = game.Catalogue{shogi.Definition()}
