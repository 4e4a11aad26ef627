package gtp

import (
	"fmt"
	"strings"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	badukai "github.com/tabletope/tabletope/internal/ai/baduk"
	"github.com/tabletope/tabletope/surface"
)

const (
	// hopeless is the score of a loss that is almost sure, and not narrow.
	hopeless = -950
	// convincing is the least number of playouts on which to resign.
	convincing = 100
)

var errTooLong = fmt.Errorf("a game may have at most %d moves", game.MaxActions)

// turnOf returns the position with a colour to move, since the protocol lets
// either play at any time. The session's own stays as it is until a move is made.
func (s *session) turnOf(word string) (*baduk.Position, error) {
	colour, err := parseColour(word)
	switch p := s.position; {
	case err != nil:
		return nil, err
	case len(p.Moves()) >= game.MaxActions:
		return nil, errTooLong
	case p.ToMove() == colour && p.Passes() < 2:
		return p, nil
	}
	p := s.position.Clone()
	p.Resume(colour)
	return p, nil
}

func (s *session) play(args []string) (string, error) {
	p, err := s.turnOf(args[0])
	if err != nil {
		return "", err
	}
	return "", s.move(p, args[1])
}

// move plays in a position that turnOf gave.
func (s *session) move(p *baduk.Position, vertex string) (err error) {
	c := baduk.Pass
	if !strings.EqualFold(vertex, baduk.PassAction) {
		c, err = p.Board().Parse(strings.ToUpper(vertex))
	}
	switch {
	case err != nil && game.AsRefusal(err).Code == "bad_action":
		return errSyntax
	case err != nil || p.Play(c) != nil:
		return errIllegal
	}
	s.position = p
	return nil
}

func (s *session) undo([]string) (string, error) {
	if len(s.position.Moves()) == 0 {
		return "", errUndo
	}
	s.position.Unmake()
	return "", nil
}

// manner tells apart the commands that ask for a move.
type manner struct{ plays, cleanup bool }

func (s *session) generate(m manner) handler {
	return func(args []string) (string, error) {
		p, err := s.turnOf(args[0])
		if err != nil {
			return "", err
		}
		mover, began := p.ToMove(), time.Now()
		limits := game.Limits{Time: s.clock.allowance(mover, len(p.Goban().Empties())), Threads: s.Threads}
		found, err := s.player.Think(s.ctx, badukai.Request{Position: p, Komi: s.komi, Cleanup: m.cleanup, Limits: limits})
		if err != nil {
			return "", err
		}
		if !m.cleanup && isLost(p, found) {
			return "resign", nil
		}
		if m.plays {
			s.clock.spend(mover, time.Since(began))
			err = s.move(p, found.Action)
		}
		return found.Action, err
	}
}

// isLost waits for a third of the board to fill, since White's chance looks poor early in any handicap game.
// A game that is ready to be counted is not resigned.
func isLost(p *baduk.Position, found game.Analysis) bool {
	crowded := 3*len(p.Goban().Empties()) <= 2*p.Board().Len()
	ends := p.Passes() > 0 && found.Action == baduk.PassAction
	return crowded && !ends && found.Score <= hopeless && found.Nodes >= convincing
}

func (s *session) names(points []surface.Cell) (names []string) {
	for _, c := range points {
		names = append(names, s.position.Board().Name(c))
	}
	return names
}
