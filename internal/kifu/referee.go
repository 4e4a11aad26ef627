package kifu

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/internal/notation"
	"github.com/tabletope/tabletope/surface"
)

// referee is a game's position, played on by moves as a format writes them.
type referee interface {
	// play makes a move and returns its action, or refuses it and changes nothing.
	play(written string) (string, error)
	// number is that of the move to come.
	number() string
	Result() *game.Result
	HasMove() bool
	ToMove() game.Seat
}

// newReferee also returns the game's record so far.
func newReferee(d *draft) (referee, game.Record, error) {
	surface := cmp.Or(d.surface, surface.Plane)
	if d.format == PGN {
		p, start, err := startAt(chess.NewBoard, chess.ParseSetup, chess.NewPosition, surface, d.start)
		r := chessReferee{Position: p, parse: notation.ParseSAN}
		if inOneCase(d.moves) {
			r.parse = notation.ParseTypedSAN
		}
		return r, newRecord(chess.Name, surface, start), err
	}
	p, start, err := startAt(shogi.NewBoard, shogi.ParseSetup, shogi.NewPosition, surface, d.start)
	r := &shogiReferee{Position: p, parse: notation.ParseShogi}
	if d.format == CSA {
		r.parse = parseCSAMove
	}
	return r, newRecord(shogi.Name, surface, start), err
}

// inOneCase reports whether a game's text has lost the case that tells a bishop from the b-file.
func inOneCase(moves []string) bool {
	text := strings.Join(moves, "")
	return text == strings.ToLower(text) || text == strings.ToUpper(text)
}

func newRecord(name, surface, start string) game.Record {
	return game.Record{Game: name, Options: game.Options{"surface": surface, "start": start}}
}

// startAt returns a game's first position, and its text, which is empty if it is the usual one.
func startAt[Setup interface{ String() string }, Board interface{ Start() Setup }, Position any](
	newBoard func(string) (Board, error), parse func(Board, string) (Setup, error), check func(Setup) (Position, error),
	surface, start string,
) (p Position, _ string, err error) {
	board, err := newBoard(surface)
	if err != nil {
		return p, "", err
	}
	usual := board.Start().String()
	setup, err := parse(board, cmp.Or(start, usual))
	if err != nil {
		return p, "", err
	}
	if start = setup.String(); start == usual {
		start = ""
	}
	p, err = check(setup)
	return p, start, err
}

type chessReferee struct {
	*chess.Position
	parse func(p *chess.Position, written string) (chess.Move, error)
}

func (r chessReferee) play(written string) (string, error) {
	m, err := r.parse(r.Position, written)
	if err != nil {
		return "", err
	}
	r.Make(m)
	return r.Board().Action(m), nil
}

func (r chessReferee) number() string { return pgnNumber(r.Setup().MoveNumber, r.ToMove()) }

func pgnNumber(n int, seat game.Seat) string {
	return strconv.Itoa(n) + [...]string{".", "..."}[seat]
}

type shogiReferee struct {
	*shogi.Position
	parse    func(p *shogi.Position, written string, previous shogi.Move) (shogi.Move, error)
	previous shogi.Move
}

func (r *shogiReferee) play(written string) (string, error) {
	m, err := r.parse(r.Position, written, r.previous)
	if err != nil {
		return "", err
	}
	r.Make(m)
	r.previous = m
	return r.Board().Action(m), nil
}

func (r *shogiReferee) number() string { return strconv.Itoa(r.Setup().MoveNumber) }
