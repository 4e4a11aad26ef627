package gtp

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	badukai "github.com/tabletope/tabletope/internal/ai/baduk"
	"github.com/tabletope/tabletope/internal/handicap"
	"github.com/tabletope/tabletope/internal/kifu"
	"github.com/tabletope/tabletope/surface"
)

// session is the state that the protocol asks an engine to keep.
type session struct {
	Engine
	ctx      context.Context
	commands map[string]command
	quitting bool

	position *baduk.Position
	komi     float64
	player   *badukai.Player
	clock    clock
}

func newSession(ctx context.Context, e Engine) (*session, error) {
	usual, err := usualTerms(e.Surface)
	if err != nil {
		return nil, err
	}
	s := &session{Engine: e, ctx: ctx, komi: usual.Komi}
	s.commands = s.listCommands()
	return s, s.begin(usual)
}

// usualTerms returns an empty board of a surface's usual size.
func usualTerms(surfaceName string) (baduk.View, error) {
	p, err := baduk.Definition().New(game.Options{"surface": strings.ToLower(surfaceName)}, 0)
	if err != nil {
		return baduk.View{}, err
	}
	return p.View(game.NoSeat).(baduk.View), nil
}

// begin starts another game, in which the engine will not repeat the last. It leaves the komi.
func (s *session) begin(v baduk.View) error {
	p, err := v.Position()
	if err != nil {
		return err
	}
	s.Seed++
	s.position, s.player = p, badukai.New(s.Level, s.Seed)
	s.clock.restart()
	return nil
}

// viewOf returns a game that starts, on the present board, from a position's text.
func (s *session) viewOf(start string) baduk.View {
	board := s.position.Board()
	return baduk.View{Terms: baduk.Terms{Surface: board.Surface(), Size: board.Size(), Start: start}}
}

func (s *session) clearBoard([]string) (string, error) { return "", s.begin(s.viewOf("")) }

func (s *session) boardSize(args []string) (_ string, err error) {
	v := s.viewOf("")
	if v.Size, err = parseInt(args[0]); err == nil && s.begin(v) != nil {
		err = errSize
	}
	return "", err
}

// surface tells the board's surface, or empties a board of another's usual size.
func (s *session) surface(args []string) (string, error) {
	if len(args) == 0 {
		return s.position.Board().Surface(), nil
	}
	usual, err := usualTerms(args[0])
	if err != nil {
		return "", err
	}
	return "", s.begin(usual)
}

func (s *session) setKomi(args []string) (string, error) {
	komi, err := strconv.ParseFloat(args[0], 64)
	if err != nil || math.IsNaN(komi) || math.IsInf(komi, 0) {
		return "", errSyntax
	}
	s.komi = komi
	return "", nil
}

func (s *session) fixedHandicap(args []string) (string, error) {
	return s.placeHandicap(args[0], func(b *baduk.Board, stones int) []surface.Cell {
		if b.Surface() == surface.Plane || stones > handicap.Most {
			return handicap.Traditional(b, stones)
		}
		return handicap.Points(b, stones)
	})
}

func (s *session) placeFreeHandicap(args []string) (string, error) {
	return s.placeHandicap(args[0], handicap.Points)
}

func (s *session) placeHandicap(number string, choose func(*baduk.Board, int) []surface.Cell) (string, error) {
	stones, err := parseInt(number)
	if err != nil {
		return "", err
	}
	board := s.position.Board()
	if stones < 2 || stones >= board.Len() {
		return "", errStones
	}
	points := s.names(choose(board, stones))
	if len(points) == 0 {
		return "", errStones
	}
	_, err = s.setFreeHandicap(points)
	return strings.Join(points, " "), err
}

func (s *session) setFreeHandicap(points []string) (string, error) {
	switch {
	case len(s.position.Goban().Empties()) < s.position.Board().Len():
		return "", errNotEmpty
	case len(points) < 2:
		return "", errVertexList
	}
	p, err := s.viewOf(strings.Join(points, " ") + ";;w").Position()
	if err != nil {
		return "", errVertexList
	}
	s.position = p
	return "", nil
}

// loadSGF takes the first game of a file, up to but without a numbered move.
func (s *session) loadSGF(args []string) (_ string, err error) {
	before := math.MaxInt
	if len(args) > 1 {
		if before, err = parseInt(args[1]); err != nil {
			return "", err
		}
	}
	v, err := s.readGame(args[0])
	if err != nil {
		return "", fmt.Errorf("%w: %w", errLoad, err)
	}
	for i, action := range v.History {
		if word, _, _ := strings.Cut(action, " "); slices.Contains([]string{baduk.DeadAction, baduk.AcceptAction, baduk.ResumeAction}, word) {
			continue
		}
		if before--; before <= 0 {
			v.History = v.History[:i]
			break
		}
	}
	s.komi = v.Komi
	return "", s.begin(v)
}

func (s *session) readGame(name string) (baduk.View, error) {
	file, err := s.Open(name)
	if err != nil {
		return baduk.View{}, err
	}
	defer func() { _ = file.Close() }() // only read
	var first kifu.Game
	for first, err = range kifu.Read(file, kifu.Source{Name: name}) {
		break
	}
	if err != nil {
		return baduk.View{}, err
	}
	if first.Record.Game != baduk.Name {
		return baduk.View{}, fmt.Errorf("it is a game of %.20s", first.Record.Game)
	}
	p, err := game.Catalogue{baduk.Definition()}.Replay(first.Record)
	if err != nil {
		return baduk.View{}, err
	}
	return p.View(game.NoSeat).(baduk.View), nil
}
