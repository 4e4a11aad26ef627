package players_test

import (
	"context"
	"fmt"
	"log"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/players"
)

// Full strength gives a beginner the first move on a Klein bottle.
func Example() {
	beginner, err := players.New(gomoku.Name, 1, 1)
	if err != nil {
		log.Fatal(err)
	}
	master, err := players.New(gomoku.Name, len(players.Levels(gomoku.Name)), 2)
	if err != nil {
		log.Fatal(err)
	}
	p, err := gomoku.Definition().New(game.Options{"surface": "klein"}, 0)
	if err != nil {
		log.Fatal(err)
	}
	result, err := players.Play(context.Background(), p, game.Limits{Nodes: 10_000}, beginner, master)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.Seats()[result.Winner], "wins by", result.Reason)
	// Output: white wins by five
}

// Black has four in a row across the seam of a cylinder, blocked at one end.
func ExampleNewAnalyser() {
	analyser, err := players.NewAnalyser(gomoku.Name, 0)
	if err != nil {
		log.Fatal(err)
	}
	view := gomoku.View{Surface: "cylinder", Size: 9, History: []string{"h5", "g5", "i5", "e1", "a5", "e2", "b5", "e3"}}
	analysis, err := analyser.Analyse(context.Background(), view, game.Limits{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(analysis.Action, "wins in", analysis.WinIn)
	// Output: c5 wins in 1
}
