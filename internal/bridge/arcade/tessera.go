package arcade

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/tessera"
	tesseraai "github.com/tabletope/tabletope/internal/ai/tessera"
	"github.com/tabletope/tabletope/internal/bridge/worker"
	"github.com/tabletope/tabletope/internal/lab"
)

// TesseraRequest is the argument of the methods of Tessera:
//
//	tessera.tile    nothing, to the TesseraTile that the board is drawn in
//	tessera.daily   a date, to its seed
//	tessera.step    a mode, a seed, and the inputs since tick From, to a TesseraStep
//	tessera.record  a mode, a seed and every input, to the game.Record
//	tessera.bot     a mode, a seed and a count, to the record of that many ticks by the bot, or of fewer if it dies
//	tessera.frames  a record, a tick From and a count, to a TesseraFilm
//	tessera.lab     a lab.Request instead, to its lab.Frame
//
// So that a tick costs the same however long the run, "step" goes on from where its last
// call ended. If that was not this run at tick From, it refuses with the code
// "stale_run". From 0 always works.
type TesseraRequest struct {
	Mode tessera.Mode `json:"mode,omitempty"`
	Seed uint64       `json:"seed,omitempty"`
	From int          `json:"from,omitempty"`
	// Inputs has a letter a tick: L, F or R.
	Inputs string       `json:"inputs,omitempty"`
	Record *game.Record `json:"record,omitempty"`
	Count  int          `json:"count,omitempty"`
	// Date is YYYY-MM-DD.
	Date string `json:"date,omitempty"`
}

// TesseraFilm is a stretch of a record.
type TesseraFilm struct {
	// Frames begins at the tick asked for, or at the last if that is earlier, and stops at the last.
	Frames []tessera.View `json:"frames"`
	Last   tessera.View   `json:"last"`
}

const maxFrames = 1000

func (a *Arcade) callTessera(ctx context.Context, method string, argument []byte) (any, error) {
	if method == "lab" {
		return worker.With(argument, lab.Show)
	}
	return worker.With(argument, func(r TesseraRequest) (any, error) { return a.callOnRun(ctx, method, r) })
}

func (a *Arcade) callOnRun(ctx context.Context, method string, r TesseraRequest) (any, error) {
	switch method {
	case "tile":
		return tesseraTile(), nil
	case "daily":
		day, err := time.Parse(time.DateOnly, r.Date)
		if err != nil {
			return nil, game.Refuse("bad_date", "%.40q is not a date as YYYY-MM-DD", r.Date)
		}
		return tessera.DailySeed(day.Year(), int(day.Month()), day.Day()), nil
	case "step":
		return a.run.step(r)
	case "record":
		p, err := r.start()
		if err != nil {
			return nil, err
		}
		return recordOf(p.Mode(), r.Seed, []tessera.Input(r.Inputs)), tickAll(p, r.Inputs)
	case "bot":
		return botRun(ctx, r)
	case "frames":
		return filmOf(r)
	}
	return nil, worker.NoMethod("tessera." + method)
}

func (r TesseraRequest) start() (*tessera.Position, error) {
	return tessera.Replay(recordOf(cmp.Or(r.Mode, tessera.Whole), r.Seed, nil))
}

func recordOf(mode tessera.Mode, seed uint64, inputs []tessera.Input) game.Record {
	return game.Record{Game: tessera.Name, Options: game.Options{"mode": string(mode)}, Seed: seed, Actions: tessera.Actions(inputs)}
}

func tickAll(p *tessera.Position, inputs string) error {
	if rest := strings.TrimLeft(inputs, "LFR"); rest != "" {
		return game.Refuse("bad_action", "an input is L, F or R, not %.1q", rest)
	}
	for _, input := range []tessera.Input(inputs) {
		if p.End() != "" {
			return game.Refuse("game_over", "the game is already over")
		}
		p.Tick(input)
	}
	return nil
}

func botRun(ctx context.Context, r TesseraRequest) (game.Record, error) {
	p, err := r.start()
	if err != nil {
		return game.Record{}, err
	}
	var inputs []tessera.Input
	for bot := tesseraai.New(); len(inputs) < r.Count && p.End() == "" && ctx.Err() == nil; {
		input := bot.Choose(p)
		p.Tick(input)
		inputs = append(inputs, input)
	}
	return recordOf(p.Mode(), r.Seed, inputs), ctx.Err()
}

func filmOf(r TesseraRequest) (TesseraFilm, error) {
	if r.Record == nil || r.From < 0 || r.Count < 1 || r.Count > maxFrames {
		return TesseraFilm{}, game.Refuse("failed", "frames need a record, a tick from 0, and a count from 1 to %d", maxFrames)
	}
	last, err := tessera.Replay(*r.Record)
	if err != nil {
		return TesseraFilm{}, err
	}
	inputs, _ := tessera.Inputs(r.Record.Actions) // the record has replayed
	from := min(r.From, len(inputs))
	p := tessera.NewPosition(last.Mode(), r.Record.Seed)
	for _, input := range inputs[:from] {
		p.Tick(input)
	}
	film := TesseraFilm{Frames: []tessera.View{p.View()}, Last: last.View()}
	for _, input := range inputs[from:min(from+r.Count-1, len(inputs))] {
		p.Tick(input)
		film.Frames = append(film.Frames, p.View())
	}
	return film, nil
}
