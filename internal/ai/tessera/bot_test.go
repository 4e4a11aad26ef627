package tessera_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/tessera"
	tesseraai "github.com/tabletope/tabletope/internal/ai/tessera"
	"github.com/tabletope/tabletope/surface"
)

const (
	width, height = tessera.Width, tessera.Height
	// patience is the tick from which the bot grows careless, so that every game is cut and ends soon.
	patience = 150
)

func TestInvariantsHoldInEveryTickOf250Games(t *testing.T) {
	for _, mode := range []tessera.Mode{tessera.Whole, tessera.Front} {
		var sum tessera.Figures
		for seed := range uint64(250) {
			p, bot, slips := tessera.NewPosition(mode, seed), tesseraai.New(), game.SplitMix64(seed)
			var inputs []tessera.Input
			for before := p.View(); before.End == ""; {
				input := bot.Choose(p)
				if slips.Below(patience*4) < before.Steps-patience {
					input = tessera.Input("LFR"[slips.Below(3)])
				}
				p.Tick(input)
				after := p.View()
				if err := errors.Join(checkState(after), checkTick(before, after)); err != nil {
					t.Fatalf("%s, seed %d: %v\n%v", mode, seed, err, p)
				}
				before, inputs = after, append(inputs, input)
			}
			record := game.Record{Game: tessera.Name, Options: game.Options{"mode": string(mode)}, Seed: seed, Actions: tessera.Actions(inputs)}
			if again, err := tessera.Replay(record); err != nil || *again != *p {
				t.Fatalf("%s, seed %d replays differently: %v", mode, seed, err)
			}
			sum.Cuts, sum.Steps = sum.Cuts+p.Figures().Cuts, sum.Steps+p.Figures().Steps
		}
		t.Logf("%s: %d ticks, %d cuts", mode, sum.Steps, sum.Cuts)
		if sum.Cuts < 50 {
			t.Errorf("%s: %d cuts are too few to prove much", mode, sum.Cuts)
		}
	}
}

// offset is the step from a to b, the short way round.
func offset(a, b surface.Cell) (dx, dy int) {
	return (int(b%width-a%width)+width*3/2)%width - width/2, (int(b/width-a/width)+height*3/2)%height - height/2
}

func checkState(v tessera.View) error {
	var taken [width * height]int
	for _, c := range v.Body {
		taken[c]++
	}
	for _, pellet := range v.Pellets {
		if taken[pellet.Cell]++; pellet.Life < 1 || pellet.Life > 150 {
			return fmt.Errorf("a pellet has life %d", pellet.Life)
		}
	}
	if v.Food != surface.NoCell {
		taken[v.Food]++
	}
	if c := slices.IndexFunc(taken[:], func(things int) bool { return things > 1 }); c >= 0 {
		return fmt.Errorf("cell %d holds two things", c)
	}
	for i, closesIn := range v.Joints {
		dx, dy := offset(v.Body[i], v.Body[i+1])
		corner := v.Columns[(int(v.Body[i])+max(dx, 0))%width]
		straight := dx*dx+dy*dy == 1 && closesIn == 0
		across := dx*dx == 1 && dy*dy == 1 && corner.Split == tessera.Split(dx*dy) && closesIn == corner.ChangeIn
		if !straight && !across {
			return fmt.Errorf("joint %d is not between neighbours", i)
		}
	}
	if v.Score > 5*v.Steps || v.Longest < len(v.Body) || v.Longest > min(width*height, 4+v.Steps) {
		return errors.New("the figures are out of bounds")
	}
	return nil
}

func checkTick(before, after tessera.View) error {
	// A cut comes exactly when and where the view before it warned.
	kept, cuts := before.Body, before.Cuts
	if joint := slices.Index(before.Joints, 1); joint >= 0 {
		kept, cuts = before.Body[:joint+1], cuts+1
	}
	for _, c := range before.Body[len(kept):] {
		if c != after.Body[0] && !slices.ContainsFunc(after.Pellets, func(p tessera.Pellet) bool { return p.Cell == c && p.Life >= 149 }) {
			return fmt.Errorf("cell %d was cut off, and is no pellet", c)
		}
	}
	for x, column := range after.Columns {
		if was := before.Columns[x]; column.Split != was.Split && (was.ChangeIn != 1 || column.Split != was.Next || column.Split*was.Split != 0) {
			return fmt.Errorf("column %d changed unannounced, or not by way of square", x)
		}
	}
	turn := (after.Heading - before.Heading + 8) % 8
	gain, growth := after.Score-before.Score, len(after.Body)-len(kept)
	switch {
	case after.Cuts != cuts || after.Steps != before.Steps+1:
		return errors.New("the cuts or the ticks are miscounted")
	case after.End == tessera.Bitten && (!slices.Equal(after.Body, kept) || len(kept) < 3):
		return errors.New("the bite moved the snake, or was of its neck")
	case after.End == tessera.Bitten:
		return nil
	case turn == 4:
		return errors.New("the snake turned back")
	case growth != 0 && growth != 1 || !slices.Equal(after.Body[1:], kept[:len(after.Body)-1]):
		return errors.New("the body did not follow the head")
	case (gain == 5) != (after.Body[0] == before.Food) || gain != 0 && gain != 1 && gain != 5:
		return fmt.Errorf("the score rose by %d", gain)
	}
	return nil
}

func TestTheBotIsWorthWatching(t *testing.T) {
	const games, ticks = 10, 1500
	for _, mode := range []tessera.Mode{tessera.Whole, tessera.Front} {
		var steps, longest int
		for seed := range uint64(games) {
			p, bot := tessera.NewPosition(mode, seed), tesseraai.New()
			for p.End() == "" && p.Figures().Steps < ticks {
				p.Tick(bot.Choose(p))
				if err := checkState(p.View()); err != nil {
					t.Fatalf("%s, seed %d: %v\n%v", mode, seed, err, p)
				}
			}
			steps, longest = steps+p.Figures().Steps, longest+p.Figures().Longest
		}
		t.Logf("%s: %d ticks and %d cells a game", mode, steps/games, longest/games)
		if steps/games < 500 || longest/games < 60 {
			t.Errorf("%s: on average it lasts %d ticks and grows to %d", mode, steps/games, longest/games)
		}
	}
}
