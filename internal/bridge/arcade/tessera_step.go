package arcade

import (
	"sync"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/tessera"
)

// TesseraStep is a run now, and after each input that its next tick could take.
// The page picks one at the instant of the tick, and waits for nothing.
type TesseraStep struct {
	Now tessera.View `json:"now"`
	// Next is absent once the run is over.
	Next *TesseraChoices `json:"next,omitempty"`
}

// TesseraChoices holds a view for each input.
type TesseraChoices struct {
	Left    tessera.View `json:"L"`
	Forward tessera.View `json:"F"`
	Right   tessera.View `json:"R"`
}

// liveRun is the run of the last call of "tessera.step".
type liveRun struct {
	sync.Mutex
	seed     uint64
	position tessera.Position
}

func (run *liveRun) step(r TesseraRequest) (TesseraStep, error) {
	run.Lock()
	defer run.Unlock()
	p, err := r.start()
	if err != nil {
		return TesseraStep{}, err
	}
	if r.From != 0 {
		if run.seed != r.Seed || run.position.Mode() != p.Mode() || run.position.Figures().Steps != r.From {
			return TesseraStep{}, game.Refuse("stale_run", "this run is not at tick %d here: send every input, from 0", r.From)
		}
		*p = run.position
	}
	if err := tickAll(p, r.Inputs); err != nil {
		return TesseraStep{}, err
	}
	run.seed, run.position = r.Seed, *p
	after := func(input tessera.Input) tessera.View {
		next := *p
		next.Tick(input)
		return next.View()
	}
	step := TesseraStep{Now: p.View()}
	if p.End() == "" {
		step.Next = &TesseraChoices{after(tessera.Left), after(tessera.Forward), after(tessera.Right)}
	}
	return step, nil
}
