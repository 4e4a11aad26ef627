// Package everywhere says who has five in a row when the same stones are laid
// on each surface of gomoku.
package everywhere

import (
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/surface"
)

// maxPositionBytes is over twice what the largest board needs when it is full.
const maxPositionBytes = 4096

// Request is some stones, which play need not be able to reach.
type Request struct {
	Size int `json:"size"`
	// Position is Black's points and then White's, as in "h8 i8;h9". A side to move may follow, and is ignored.
	Position string `json:"position"`
}

// Judgement is a position as it was understood, and what it comes to on each surface.
type Judgement struct {
	// Points holds Black's and White's, in the order given.
	Points   [2][]string `json:"points"`
	Verdicts []Verdict   `json:"verdicts"`
}

// Verdict is who has five in a row on one surface.
type Verdict struct {
	Surface string `json:"surface"`
	// Lines holds Black's and White's stretches of five or more.
	Lines [2][][]gomoku.Visit `json:"lines"`
}

// Judge lays the position on every surface.
func Judge(request Request) (Judgement, error) {
	plane, err := gomoku.NewBoard(surface.Plane, request.Size)
	if err != nil {
		return Judgement{}, err
	}
	stones, points, err := read(plane, request.Position)
	if err != nil {
		return Judgement{}, err
	}
	judgement := Judgement{Points: points}
	for _, name := range gomoku.Definition().Options[0].Choices { // the named surfaces
		board, err := gomoku.NewBoard(name, request.Size)
		if err != nil {
			return Judgement{}, err
		}
		lines := [2][][]gomoku.Visit{board.Lines(stones, gomoku.Black), board.Lines(stones, gomoku.White)}
		judgement.Verdicts = append(judgement.Verdicts, Verdict{Surface: name, Lines: lines})
	}
	return judgement, nil
}

// read returns the stone on each cell, and the names of each colour's points.
func read(board *gomoku.Board, position string) ([]gomoku.Stone, [2][]string, error) {
	points := [2][]string{{}, {}}
	if len(position) > maxPositionBytes {
		return nil, points, game.Refuse("too_large", "a position is at most %d bytes", maxPositionBytes)
	}
	black, rest, _ := strings.Cut(strings.NewReplacer("；", ";", ",", " ", "，", " ", "\ufeff", "").Replace(position), ";")
	white, mover, _ := strings.Cut(rest, ";")
	tidy := gomoku.Definition().Tidy
	if mover = tidy(mover); mover != "" && mover != "b" && mover != "w" {
		return nil, points, game.Refuse("bad_action", "only b or w may follow White's points, not %.20q", mover)
	}
	stones := make([]gomoku.Stone, board.Len())
	for seat, list := range []string{black, white} {
		for typed := range strings.FieldsSeq(list) {
			c, err := board.Parse(tidy(typed))
			if err != nil {
				return nil, points, err
			}
			if stones[c] != gomoku.Empty {
				return nil, points, game.Refuse("occupied", "%s is listed twice", board.Name(c))
			}
			stones[c] = gomoku.Black + gomoku.Stone(seat)
			points[seat] = append(points[seat], board.Name(c))
		}
	}
	return stones, points, nil
}
