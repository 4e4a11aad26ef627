package train

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/ai/policy"
)

// Board is a game on one surface, which has one policy.
type Board struct {
	Rules   *game.Definition
	Subject *policy.Subject
	Surface string
}

// Boards returns the subjects' boards. A game or a surface that is not empty narrows them.
func Boards(catalogue game.Catalogue, subjects []*policy.Subject, gameName, surface string) (boards []Board, err error) {
	var games, surfaces []string
	for _, subject := range subjects {
		if games = append(games, subject.Game); gameName != "" && gameName != subject.Game {
			continue
		}
		rules, err := catalogue.Find(subject.Game)
		if err != nil {
			return nil, err
		}
		for _, name := range surfacesOf(rules) {
			if !slices.Contains(surfaces, name) {
				surfaces = append(surfaces, name)
			}
			if surface == "" || surface == name {
				boards = append(boards, Board{rules, subject, name})
			}
		}
	}
	switch {
	case len(surfaces) == 0:
		return nil, fmt.Errorf("there is no policy for the game %.40q; the games are %s", gameName, strings.Join(games, ", "))
	case len(boards) == 0:
		return nil, fmt.Errorf("there is no policy for the surface %.40q; the surfaces are %s", surface, strings.Join(surfaces, ", "))
	}
	return boards, nil
}

// File names the board's policy.
func (b Board) File() string { return policy.FileName(b.Subject.Game, b.Surface) }

// Course returns the self-play that the subject asks for.
func (b Board) Course() policy.Course { return b.Subject.Course(b.Surface) }

func (b Board) ground() ground { return ground{b.Rules, b.Surface, b.Course().Options} }
