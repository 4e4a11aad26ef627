package scores

import (
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/tessera"
)

// Run is a finished game with a score. Only [Verify] makes one.
type Run struct {
	mode   tessera.Mode
	day    string
	score  int
	detail detail
	replay string
}

// Verify replays a record and believes only the result. The day is the date on
// which a daily was started, or empty for open play. Every error is a [game.Refusal].
func Verify(record game.Record, day string) (Run, error) {
	end, err := tessera.Replay(record)
	if err != nil {
		return Run{}, err
	}
	figures := end.Figures()
	switch {
	case end.End() == "":
		return Run{}, game.Refuse("run_unfinished", "the run is not over after its %d ticks", figures.Steps)
	case figures.Score == 0:
		return Run{}, game.Refuse("no_score", "the run scored nothing")
	}
	if err := checkSeed(record.Seed, day); err != nil {
		return Run{}, err
	}
	// However its straight stretches were written, a run has one text, and so one id.
	inputs, err := tessera.Inputs(record.Actions)
	if err != nil {
		return Run{}, err
	}
	return Run{
		mode: end.Mode(), day: day, score: figures.Score, replay: strings.Join(tessera.Actions(inputs), " "),
		detail: detail{record.Seed, figures.Steps, figures.Longest, figures.Cuts},
	}, nil
}

// checkSeed holds a daily to its date's seed. Open play takes any.
func checkSeed(seed uint64, day string) error {
	if day == "" {
		return nil
	}
	date, err := parseDay(day)
	if err != nil {
		return err
	}
	if daily := tessera.DailySeed(date.Year(), int(date.Month()), date.Day()); seed != daily {
		return game.Refuse("wrong_seed", "the daily of %s has the seed %d, not %d", day, daily, seed)
	}
	return nil
}

func (r Run) board(measure Measure) Board { return Board{r.mode, r.day, measure} }

func (r Run) value(measure Measure) int64 {
	if measure == Length {
		return int64(r.detail.longest)
	}
	return int64(r.score)
}

// recordOf returns the game whose actions are joined in replay.
func recordOf(mode tessera.Mode, seed uint64, replay string) game.Record {
	return game.Record{Game: tessera.Name, Options: game.Options{"mode": string(mode)}, Seed: seed, Actions: strings.Split(replay, " ")}
}
