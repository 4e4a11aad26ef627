// Package train makes the learned policies, fits the evaluations, and checks them against their manifest.
//
// A teacher plays itself through the rules and labels each position, and a
// linear model is fitted to the labels. The result depends only on the board,
// the seed and the number of positions: not on the machine or its cores.
package train

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/ai/policy"
)

// Settings are what the command that trains may choose.
type Settings struct {
	Seed uint64
	// Positions is the number to learn from, or 0 for that of the board's course.
	Positions int
}

func (b Board) counts(s Settings) (learned, heldOut int) {
	learned = cmp.Or(s.Positions, b.Course().Positions)
	return learned, (learned + 4) / 5
}

// Work returns the number of times that Train calls advance.
func (b Board) Work(s Settings) int {
	learned, heldOut := b.counts(s)
	return learned + heldOut
}

// Train returns a new policy's file and its entry in the manifest.
func (b Board) Train(ctx context.Context, s Settings, advance func()) ([]byte, Entry, error) {
	seeds := game.SplitMix64(s.Seed)
	fork := func() game.SplitMix64 { return game.SplitMix64(seeds.Uint64()) }
	nLearned, nHeldOut := b.counts(s)
	learned, err := b.selfPlay(ctx, fork(), nLearned, advance)
	if err != nil {
		return nil, Entry{}, err
	}
	heldOut, err := b.selfPlay(ctx, fork(), nHeldOut, advance)
	if err != nil {
		return nil, Entry{}, err
	}
	p, err := fit(ctx, b.Subject.Features, learned, fork())
	if err != nil {
		return nil, Entry{}, err
	}
	file := p.Bytes()
	if _, err := policy.Parse(file); err != nil {
		return nil, Entry{}, fmt.Errorf("%s: %w", b.File(), err)
	}
	e := Entry{
		File: b.File(), Bytes: len(file), SHA256: digest(file),
		Game: b.Subject.Game, Surface: b.Surface, Options: b.Course().Options,
		Features: b.Subject.Features, History: b.Subject.History, MaxActions: policy.MaxActions,
		Teacher: b.Subject.Teacher, Labels: modelLabelled, Seed: s.Seed, Command: s.command("--game " + b.Subject.Game + " --surface " + b.Surface),
		Positions: nLearned, HeldOut: measure(p, heldOut),
	}
	if e.RulesVersion, err = b.ground().rulesVersion(); err != nil {
		return nil, Entry{}, err
	}
	e.Fixtures, err = b.fixtures(p, heldOut)
	return file, e, err
}

const modelLabelled = "model-labelled"

func (s Settings) command(flags string) string {
	command := fmt.Sprintf("tabletope train %s --seed %d", flags, s.Seed)
	if s.Positions != 0 {
		command += fmt.Sprintf(" --positions %d", s.Positions)
	}
	return command
}

// Agreement is how a policy fares on positions from games that it did not learn from.
type Agreement struct {
	Positions int `json:"positions"`
	// Policy is the share of them in which its first choice is the teacher's, or ties with that.
	Policy float64 `json:"agreement"`
	// Random is the share to be expected of a move drawn evenly.
	Random float64 `json:"randomBaseline"`
}

func measure(p *policy.Policy, examples []example) Agreement {
	var agreed, byChance float64
	for _, e := range examples {
		top := topShare(e.moves)
		if favourite(p, e.moves).Share == top {
			agreed++
		}
		for _, m := range e.moves {
			if m.Share == top {
				byChance += 1 / float64(len(e.moves))
			}
		}
	}
	mean := func(sum float64) float64 { return math.Round(1000*sum/float64(len(examples))) / 1000 }
	return Agreement{len(examples), mean(agreed), mean(byChance)}
}

// favourite returns the first of the moves that score highest.
func favourite(p *policy.Policy, moves []policy.Move) policy.Move {
	return slices.MaxFunc(moves, func(a, b policy.Move) int { return cmp.Compare(p.Score(a.Features), p.Score(b.Features)) })
}
