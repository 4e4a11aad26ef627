package cli

import (
	"errors"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/internal/handicap"
)

// starter gives a command its game: that of a record file, or a new one chosen by flags.
type starter struct {
	catalogue      game.Catalogue
	cmd            *cobra.Command
	name, surface  string
	size, handicap int
	options        []string
	// prefer, if set, changes a new game's defaults.
	prefer func(name string, options game.Options)
	// origin is the file that start read, if the game may be saved over it.
	origin string
}

func newStarter(cmd *cobra.Command, catalogue game.Catalogue) *starter {
	s := &starter{catalogue: catalogue, cmd: cmd}
	cmd.Flags().StringVar(&s.name, "game", catalogue[0].Name, "the `name` of the game")
	cmd.Flags().StringVar(&s.surface, "surface", "", "the `name` of the surface, as 'tabletope games' lists them, or a gluing such as custom:1n-1s.1ex1w (default: the game's)")
	cmd.Flags().IntVar(&s.size, "size", 0, "the width of the board in `points` (default: the game's)")
	cmd.Flags().IntVar(&s.handicap, "handicap", 0, "in Go, give Black this many `stones`; komi is then 0.5 unless you set it")
	cmd.Flags().StringArrayVar(&s.options, "option", nil, "set any of the game's options, as `name=value`; may be repeated")
	return s
}

// givenFlag returns one that was given of the flags that choose a new game, or of some others.
func (s *starter) givenFlag(others ...string) (name string, given bool) {
	for _, flag := range append([]string{"game", "surface", "size", "handicap", "option"}, others...) {
		if s.cmd.Flags().Changed(flag) {
			return flag, true
		}
	}
	return "", false
}

func (s *starter) start(files []string, seed uint64) (*game.Playthrough, error) {
	flags := s.cmd.Flags()
	if len(files) > 0 {
		named := func(d *game.Definition) bool { return strings.EqualFold(d.Name, files[0]) }
		if _, err := os.Stat(files[0]); err != nil && slices.ContainsFunc(s.catalogue, named) {
			return nil, fmt.Errorf("there is no file %q; for a new game, give --game %s", files[0], strings.ToLower(files[0]))
		}
		if flag, given := s.givenFlag(); given {
			return nil, fmt.Errorf("--%s is for a new game, and a record has its own: give one or the other", flag)
		}
		g, err := loadGame(s.cmd, s.catalogue, files[0])
		if g.canSaveOver() {
			s.origin = files[0]
		}
		return g.replayed, err
	}
	options := game.Options{}
	if s.prefer != nil {
		s.prefer(s.name, options)
	}
	if flags.Changed("surface") {
		options["surface"] = s.surface
	}
	if flags.Changed("size") {
		options["size"] = s.size
	}
	for _, setting := range s.options {
		name, text, found := strings.Cut(setting, "=")
		if !found {
			return nil, fmt.Errorf("--option takes name=value, not %.40q; 'tabletope games' lists them", setting)
		}
		options[name] = text
		if number, err := strconv.ParseFloat(text, 64); err == nil && !math.IsNaN(number) && !math.IsInf(number, 0) {
			options[name] = number
		}
	}
	record := game.Record{Game: s.name, Options: options, Seed: seed}
	p, err := s.catalogue.Replay(record)
	if err != nil || s.handicap == 0 {
		return p, err
	}
	if err := giveHandicap(p, options, s.handicap); err != nil {
		return nil, err
	}
	return s.catalogue.Replay(record)
}

// needTurns refuses a game that is not played in turns.
func needTurns(d *game.Definition) error {
	if d.Style == game.Timed {
		return fmt.Errorf("a %s has no turns: play one in the browser, with 'tabletope serve', or see 'tabletope season simulate'", d.Name)
	}
	return nil
}

// giveHandicap changes the options from which p began into those of a handicap game.
func giveHandicap(p *game.Playthrough, options game.Options, stones int) error {
	view, ok := p.View(game.NoSeat).(baduk.View)
	if !ok || view.Start != "" {
		return errors.New("--handicap is for Go, on an empty board; other positions are given by option start")
	}
	board, err := baduk.NewBoard(view.Surface, view.Size)
	if err != nil {
		return err
	}
	if options["komi"] == nil {
		options["komi"] = 0.5
	}
	options["start"], err = handicap.Start(board, stones)
	return err
}

// rewind returns the game as it stood after the given number of actions.
func rewind(p *game.Playthrough, plies int) (*game.Playthrough, error) {
	record := p.Record()
	record.Actions, record.Ending = record.Actions[:plies], nil
	return game.Catalogue{p.Definition()}.Replay(record)
}

// seatNamed returns the seat that --side names. Others lists what else the flag takes.
func seatNamed(p *game.Playthrough, side string, others ...string) (game.Seat, error) {
	if i := slices.Index(p.Seats(), strings.ToLower(side)); i >= 0 {
		return game.Seat(i), nil
	}
	if p.Definition().Style == game.Timed {
		return game.NoSeat, fmt.Errorf("--side must be a seat from 0 to %d, not %.40q", len(p.Seats())-1, side)
	}
	choices := append(p.Seats(), others...)
	last := len(choices) - 1
	return game.NoSeat, fmt.Errorf("--side must be %s, not %.40q", joinParts(" or ", strings.Join(choices[:last], ", "), choices[last]), side)
}
