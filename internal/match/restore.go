package match

import (
	"fmt"

	"github.com/tabletope/tabletope/game"
)

// Restore replays a stored match from its state and every edit of its round.
func Restore(definition *game.Definition, state State, edits []Edit) (*Match, error) {
	return replay(definition, state, nil, edits)
}

// CatchUp returns a later revision of the same round, given the edits since m.
// Unless something was undone, it costs only those edits.
func (m *Match) CatchUp(state State, edits []Edit) (*Match, error) {
	count := m.Edit.Kept + len(m.Edit.Added)
	var added []string
	for _, edit := range edits {
		if edit.Kept != count+len(added) {
			return replay(m.Definition(), state, m.play.Record().Actions, edits)
		}
		added = append(added, edit.Added...)
	}
	return extend(m.Copy(), count, state, added)
}

func replay(definition *game.Definition, state State, actions []string, edits []Edit) (*Match, error) {
	for _, edit := range edits {
		if edit.Kept < 0 || edit.Kept > len(actions) {
			return nil, fmt.Errorf("match %s keeps %d of %d actions", state.ID, edit.Kept, len(actions))
		}
		actions = append(actions[:edit.Kept], edit.Added...)
	}
	play, err := definition.New(state.Options, state.Seed)
	if err != nil {
		return nil, brokenRecord(state, err)
	}
	return extend(play, 0, state, actions)
}

// extend applies more actions to a game that has count of them.
func extend(play *game.Playthrough, count int, state State, actions []string) (*Match, error) {
	for _, action := range actions {
		if err := play.Apply(action); err != nil {
			return nil, brokenRecord(state, err)
		}
	}
	return &Match{State: state, Edit: Edit{Kept: count + len(actions)}, play: play}, nil
}

// brokenRecord drops the refusal's type: the fault is not the present caller's.
func brokenRecord(state State, err error) error {
	return fmt.Errorf("match %s does not replay: %s", state.ID, err.Error())
}
