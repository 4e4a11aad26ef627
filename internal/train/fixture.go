package train

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tabletope/tabletope/internal/ai/policy"
)

// Fixture is a position and what a policy must say of it.
type Fixture struct {
	// Actions lead to the position, and are parted by spaces.
	Actions string `json:"actions"`
	// Best is the move with the highest Score, among so many Moves.
	Best  string `json:"best"`
	Score int32  `json:"score"`
	Moves int    `json:"moves"`
	// Scores is a hash of every move and its score.
	Scores string `json:"scores"`
}

// stages are the plies at which fixtures are taken: in an opening, and twice later.
var stages = []int{4, 25, lastStage}

const lastStage = 60

func (b Board) fixtures(p *policy.Policy, examples []example) (fixtures []Fixture, err error) {
	for _, plies := range stages {
		off := func(e example) int { return max(len(e.history)-plies, plies-len(e.history)) }
		nearest := slices.MinFunc(examples, func(x, y example) int { return cmp.Compare(off(x), off(y)) })
		fixture, err := b.fixture(p, strings.Join(nearest.history, " "))
		if err != nil {
			return nil, err
		}
		fixtures = append(fixtures, fixture)
	}
	return slices.Compact(fixtures), nil
}

func (b Board) fixture(p *policy.Policy, actions string) (Fixture, error) {
	view, err := b.ground().viewAfter(actions)
	if err != nil {
		return Fixture{}, err
	}
	moves, err := b.Subject.Describe(view)
	if err != nil {
		return Fixture{}, err
	}
	var scores []byte
	for _, m := range moves {
		scores = fmt.Appendln(scores, m.Action, p.Score(m.Features))
	}
	best := favourite(p, moves)
	return Fixture{actions, best.Action, p.Score(best.Features), len(moves), shortDigest(scores)}, nil
}
