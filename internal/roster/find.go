package roster

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/child"
	"github.com/tabletope/tabletope/internal/entrant"
	"github.com/tabletope/tabletope/players"
)

// unaidedName names the top level without its learned policy.
const unaidedName = "unaided"

// Find returns the level that a text names, or else the program that it runs,
// on the terms with which the text begins.
func (r *Roster) Find(text string) (entrant.Entrant, error) {
	words, err := child.Parse(text)
	if err != nil {
		return entrant.Entrant{}, err
	}
	t, rest, err := readTerms(words)
	if err != nil {
		return entrant.Entrant{}, err
	}
	if len(rest) == 0 {
		return entrant.Entrant{}, fmt.Errorf("%.80q has only terms: put the level or the command inside the same quotes", text)
	}
	found, err := r.find(rest, t)
	if found.Name != "" { // a level is called by its name, however it was written
		rest[0] = found.Name
	}
	found.Name, found.Alias = words.String(), t.alias
	return found, err
}

func (r *Roster) find(command child.Command, t terms) (entrant.Entrant, error) {
	isEngine := t.protocol != "" && t.protocol != jsonLines
	if len(t.options) > 0 && !isEngine {
		return entrant.Entrant{}, errors.New("option.NAME= is for an engine: give its protocol, as in protocol=uci")
	}
	level, noLevel := r.findLevel(command.String(), t)
	if noLevel == nil && t.protocol == "" {
		return level, nil
	}
	if err := command.Check(); err != nil {
		_, missing := errors.AsType[*child.NotFoundError](err)
		switch {
		case missing && strings.Contains(command[0], "="):
			err = fmt.Errorf("%w, nor such a term; the terms are %s", err, strings.Join(slices.Concat(termNames, []string{optionPrefix + "NAME"}), ", "))
		case missing && t.protocol == "" && !strings.ContainsAny(command.String(), ` /\.`):
			err = fmt.Errorf("%w, and %w", err, noLevel)
		}
		return entrant.Entrant{}, err
	}
	switch {
	case isEngine:
		return r.engine(command, t)
	case t.limits.Nodes > 0 || t.threads > 0:
		return entrant.Entrant{}, errors.New("a bot cannot be told nodes= or threads=; if it is an engine, give its protocol, as in protocol=uci")
	}
	return r.program(command, t.limits), nil
}

func (r *Roster) findLevel(text string, t terms) (entrant.Entrant, error) {
	if r.unaided != nil && strings.EqualFold(text, unaidedName) {
		top := len(players.Levels(r.definition.Name))
		return r.level(unaidedName, t, func(seed uint64) (game.Player, error) { return r.unaided(top, seed), nil }), nil
	}
	number, err := LevelNumber(r.definition.Name, text)
	if err != nil {
		return entrant.Entrant{}, err
	}
	return r.level(players.Levels(r.definition.Name)[number-1], t, players.Level(r.definition.Name, number)), nil
}
