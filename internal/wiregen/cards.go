package main

import (
	"encoding/json"
	"os"
	"strings"

	"github.com/tabletope/tabletope/critters"
)

// card is a rule card as a player is shown it before a season.
type card struct {
	Name string        `json:"name"`
	Rule critters.Rule `json:"rule"`
	// Pieces holds the rows of each by name, flying north.
	Pieces   map[string][]string `json:"pieces"`
	Census   []int               `json:"census"`
	Findings []critters.Finding  `json:"findings"`
}

// writeCards runs every card's experiments, which would take a phone many seconds.
func writeCards(file string) error {
	rows := func(p critters.Pattern) []string { return strings.Split(string(p), "/") }
	var cards []card
	for _, c := range critters.Cards() {
		findings, err := c.Experiments()
		if err != nil {
			return err
		}
		cards = append(cards, card{Name: c.Name, Rule: c.Rule, Census: c.Census, Findings: findings, Pieces: map[string][]string{
			"sigil":  rows(c.Sigil),
			"post":   rows(c.Post),
			"glider": rows(c.Glider[critters.North]),
			"ram":    rows(c.Ram[critters.North]),
		}})
	}
	text, err := json.MarshalIndent(cards, "", "  ")
	if err != nil {
		return err
	}
	return os.WriteFile(file, append(text, '\n'), 0o644)
}
