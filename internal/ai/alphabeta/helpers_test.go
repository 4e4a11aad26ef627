package alphabeta_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/internal/ai/alphabeta"
	chessai "github.com/tabletope/tabletope/internal/ai/chess"
	shogiai "github.com/tabletope/tabletope/internal/ai/shogi"
)

// subject is a game with its player.
type subject struct {
	*game.Definition
	player func(level int, seed uint64) *alphabeta.Player
}

var (
	chessGame = subject{chess.Definition(), chessai.New}
	shogiGame = subject{shogi.Definition(), shogiai.New}
)

// board is a game on one of its surfaces.
type board struct {
	subject
	surface string
}

func (b board) String() string { return b.Name + "/" + b.surface }

func (s subject) on(surface string) board { return board{s, surface} }

func (s subject) boards() (boards []board) {
	for _, surface := range s.Options[0].Choices {
		boards = append(boards, s.on(surface))
	}
	return boards
}

func onEveryBoard(t *testing.T, test func(t *testing.T, b board)) {
	for _, b := range slices.Concat(chessGame.boards(), shogiGame.boards()) {
		t.Run(b.String(), func(t *testing.T) { test(t, b) })
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// strongest returns a player at full strength, with a table that is quick to clear.
func (s subject) strongest() *alphabeta.Player {
	p := s.player(alphabeta.Levels, 1)
	p.SetHash(1)
	return p
}

// after returns the game that has gone from a start, or from the usual one, by the given moves.
func (b board) after(start, moves string) *game.Playthrough {
	p := must(b.New(game.Options{"surface": b.surface, "start": start}, 0))
	for action := range strings.FieldsSeq(moves) {
		if err := p.Apply(action); err != nil {
			panic(err)
		}
	}
	return p
}

func view(p *game.Playthrough) any { return p.View(game.NoSeat) }

// position is what the search is given, with the rules' own verdict.
type position interface {
	alphabeta.Position
	Result() *game.Result
}

func (s subject) open(p *game.Playthrough) position {
	return must(s.strongest().Game().Open(view(p))).(position)
}

func legalMoves(p alphabeta.Position) []alphabeta.Move { return p.AppendQuiets(p.AppendCaptures(nil)) }

func moveNamed(p position, action string) alphabeta.Move {
	moves := legalMoves(p)
	return moves[slices.IndexFunc(moves, func(m alphabeta.Move) bool { return p.Action(m.Code) == action })]
}

// melee returns a game after some random moves, which leave many men hanging.
func (b board) melee() *game.Playthrough {
	const plies = 40
	var random game.SplitMix64
	played := b.after("", "")
	for p := b.open(played); p.Plies() < plies || p.InCheck(); {
		moves := legalMoves(p)
		code := moves[random.Below(len(moves))].Code
		action := p.Action(code)
		if p.Make(code); p.Result() != nil {
			p.Unmake()
		} else if err := played.Apply(action); err != nil {
			panic(err)
		}
	}
	return played
}

var emptyRun = regexp.MustCompile(`\.+`)

// scatter returns an unfinished game that starts with the given men near the
// corners of the diagram, which is where the seams meet.
func (b board) scatter(random *game.SplitMix64, men string) *game.Playthrough {
	shape := b.open(b.after("", "")).Surface()
	width, height := shape.Width(), shape.Height()
	state := map[string]string{chess.Name: " w - - 0 1", shogi.Name: " b - 1"}[b.Name]
	for {
		rows := make([][]byte, height)
		for y := range rows {
			rows[y] = []byte(strings.Repeat(".", width))
		}
		for left := men; left != ""; {
			if square := &rows[(height-2+random.Below(7))%height][(width-3+random.Below(6))%width]; *square == '.' {
				*square, left = left[0], left[1:]
			}
		}
		var texts []string
		for _, row := range rows {
			texts = append(texts, emptyRun.ReplaceAllStringFunc(string(row), func(run string) string { return strconv.Itoa(len(run)) }))
		}
		p, err := b.New(game.Options{"surface": b.surface, "start": strings.Join(texts, "/") + state}, 0)
		if err == nil && p.Turn().Result == nil {
			return p
		}
	}
}

// spy is a position that tells of what the search does with it.
type spy struct {
	alphabeta.Position
	// told is called before each Make, Pass and Evaluate, with that name.
	told func(p alphabeta.Position, call string)
}

func (s spy) Make(code uint32) { s.told(s.Position, "Make"); s.Position.Make(code) }
func (s spy) Pass()            { s.told(s.Position, "Pass"); s.Position.Pass() }
func (s spy) Evaluate() int    { s.told(s.Position, "Evaluate"); return s.Position.Evaluate() }

func (s subject) spiedOn(level int, told func(p alphabeta.Position, call string)) *alphabeta.Player {
	g := s.strongest().Game()
	open := g.Open
	g.Open = func(view any) (alphabeta.Position, error) {
		p, err := open(view)
		return spy{p, told}, err
	}
	p := alphabeta.New(&g, level, 1)
	p.SetHash(1)
	return p
}

func nodes(n int64) alphabeta.Request { return alphabeta.Request{Limits: game.Limits{Nodes: n}} }
