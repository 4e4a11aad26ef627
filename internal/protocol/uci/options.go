package uci

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/ai/alphabeta"
	"github.com/tabletope/tabletope/surface"
)

// settings holds the values of the options.
type settings struct {
	surface        string
	level, threads int
	hash           int // megabytes
	overhead       int // milliseconds kept back from each move, for the pipes and the board
}

func defaultSettings(level int) settings {
	return settings{surface: surface.Plane, level: level, threads: 1, hash: 16, overhead: 30}
}

type option struct {
	name string
	kind string // what follows "type" when it is announced
	set  func(value string) error
}

// options returns those that change s, with its values as their defaults.
func (s *settings) options(d *Dialect) []option {
	surfaces := d.Game.Options[slices.IndexFunc(d.Game.Options, func(o game.Option) bool { return o.Name == "surface" })]
	return []option{
		combo("Surface", &s.surface, surfaces.Choices),
		spin("Level", &s.level, 1, alphabeta.Levels),
		spin("Threads", &s.threads, 1, 256),
		spin(d.hash, &s.hash, 1, 4096),
		spin(d.overhead, &s.overhead, 0, 5000),
		// This only tells a board that it may send "go ponder".
		{d.ponder, "check default false", func(string) error { return nil }},
	}
}

// set changes an option, which may be named as in either protocol.
func (s *settings) set(d *Dialect, name, value string) error {
	for _, o := range s.options(d) {
		if plain(o.name) == plain(name) {
			return o.set(value)
		}
	}
	return fmt.Errorf("there is no option %.40q", name)
}

func plain(name string) string {
	return strings.TrimPrefix(strings.ReplaceAll(strings.ToLower(name), " ", ""), "usi_")
}

func spin(name string, field *int, least, most int) option {
	return option{name, fmt.Sprintf("spin default %d min %d max %d", *field, least, most), func(value string) error {
		n, err := strconv.Atoi(value)
		if err != nil || n < least || n > most {
			return fmt.Errorf("%s must be from %d to %d, not %.40q; it stays %d", name, least, most, value, *field)
		}
		*field = n
		return nil
	}}
}

func combo(name string, field *string, choices []string) option {
	return option{name, "combo default " + *field + " var " + strings.Join(choices, " var "), func(value string) error {
		if !slices.Contains(choices, strings.ToLower(value)) {
			return fmt.Errorf("%s must be one of %s, not %.40q; it stays %s", name, strings.Join(choices, ", "), value, *field)
		}
		*field = strings.ToLower(value)
		return nil
	}}
}
