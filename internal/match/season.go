package match

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
)

// LongRun names the run of the server's own seasons. A run of fast ones has the id of its first.
const LongRun = "long"

// SeasonRules are the host's settings for a [game.Timed] game.
type SeasonRules struct {
	// Game is played in seasons. If it is empty, none is.
	Game string
	// Limits are options that every season has, and Choices those that a
	// guest may set for a fast one, with their defaults.
	Limits, Choices game.Options
	// Long and Fast are the real times that the two kinds of season take.
	Long, Fast time.Duration
	// Wait is the longest that a fast season may wait for friends.
	Wait time.Duration
}

// Season is the part of a [State] that only a season has. Its times are on the
// wall clock, since bells that an outage delays are rung afterwards.
type Season struct {
	Run      string `json:"run"`
	Number   int    `json:"number"`
	Previous string `json:"previous,omitempty"`
	Next     string `json:"next,omitempty"`
	// Seats is the length of the [Roster].
	Seats    int   `json:"seats"`
	StartsAt int64 `json:"startsAt"`
	// Seconds of the game's time take LengthMs of real time.
	Seconds  int64 `json:"seconds"`
	LengthMs int64 `json:"lengthMs"`
	// DueAt is when [Match.Advance] next has something to do.
	DueAt int64 `json:"dueAt"`
}

// Purse is what a guest takes from a settled season to later ones of its run.
type Purse struct{ Guest, Text string }

// Fast reports whether a guest began the season's run.
func (s *Season) Fast() bool { return s.Run != LongRun }

// EndsAt returns when the season is to be settled.
func (s *Season) EndsAt() int64 { return s.StartsAt + s.LengthMs }

func (s *Season) elapsedMs(wall int64) int64 { return min(wall-s.StartsAt, s.LengthMs) }

// secondAt returns the game's time, which is 0 until the start.
func (s *Season) secondAt(wall int64) int64 {
	return max(0, s.elapsedMs(wall)) * s.Seconds / s.LengthMs
}

// wallAt returns the first moment at which the game's time has reached a second.
func (s *Season) wallAt(second int64) int64 {
	return s.StartsAt + (second*s.LengthMs+s.Seconds-1)/s.Seconds
}

// OpenLongSeason begins the long run.
func OpenLongSeason(w World, definition *game.Definition, id string) (*Match, error) {
	return openSeason(w, definition, id, nil, Season{Run: LongRun, Number: 1}, Guest{}, 0)
}

// openFastSeason begins a run of fast seasons. Nobody finds it but by its id, whatever visibility was asked for.
func openFastSeason(w World, definition *game.Definition, id string, host Guest, request api.CreateRequest) (*Match, error) {
	choices := w.Rules.Seasons.Choices
	switch {
	case definition.Name != w.Rules.Seasons.Game:
		return nil, game.Refuse("unsupported_game", "this server has no seasons of %s", definition.Name)
	case request.PauseMs != 0 || request.ForfeitMs != 0:
		return nil, game.Refuse("bad_wait", "a season never pauses for an absent player")
	}
	for _, name := range slices.Sorted(maps.Keys(request.Options)) {
		if _, open := choices[name]; !open {
			return nil, game.Refuse("bad_option", "a fast season has no choice of %.40q; it has %s",
				name, strings.Join(slices.Sorted(maps.Keys(choices)), ", "))
		}
	}
	if err := cmp.Or(checkVisibility(request), checkClock(definition, request.Clock)); err != nil {
		return nil, err
	}
	return openSeason(w, definition, id, overlay(choices, request.Options), Season{Run: id, Number: 1}, host, request.WaitMs)
}

// openSeason starts a season now or after a wait, and seats its host if it has one.
func openSeason(w World, definition *game.Definition, id string, options game.Options, season Season, host Guest, waitMs int64) (*Match, error) {
	rules := w.Rules.Seasons
	if longest := rules.Wait.Milliseconds(); waitMs < 0 || waitMs > longest {
		return nil, game.Refuse("bad_wait", "a season's waitMs is from 0 to %d, not %d", longest, waitMs)
	}
	seed := w.Luck & game.MaxSeed
	play, err := definition.New(overlay(options, rules.Limits), seed)
	if err != nil {
		return nil, err
	}
	length, visibility := rules.Long, api.Public
	if season.Fast() {
		length, visibility = rules.Fast, api.Private
	}
	season.StartsAt, season.Seconds, season.LengthMs = w.Now.Wall+waitMs, play.Turn().Timetable.End, max(1, length.Milliseconds())
	m := &Match{play: play, State: State{
		ID: id, Game: definition.Name, Options: play.Record().Options, Visibility: visibility, Host: host.ID,
		Revision: 1, Basis: 1, Opened: 1, Changed: w.Now,
		Round: 1, Seed: seed, CreatedAt: w.Now.Wall, Phase: api.Waiting, Season: &season,
	}}
	m.keepTime()
	if host.ID == "" {
		return m, nil
	}
	return m, m.seat(w, host)
}

// openSequel opens the next season of the run. One that was closed hands on what it opened with.
func (m *Match) openSequel(w World, host Guest, waitMs int64) (err error) {
	options := m.Options
	if m.Phase == api.Finished {
		if options, _, err = m.play.Sequel(); err != nil {
			return err
		}
	}
	m.Season.Next = w.NewID()
	season := Season{Run: m.Season.Run, Number: m.Season.Number + 1, Previous: m.ID}
	m.Sequel, err = openSeason(w, m.Definition(), m.Season.Next, options, season, host, waitMs)
	return err
}

func overlay(under, over game.Options) game.Options {
	options := game.Options{}
	maps.Copy(options, under)
	maps.Copy(options, over)
	return options
}
