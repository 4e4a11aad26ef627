package gomoku

import "github.com/tabletope/tabletope/surface"

// rank returns how likely each point is to be the best move, as the logarithm of its
// odds, and the greatest of these. The next call overwrites the list.
func (p *position) rank() (appeals []int32, top int32) {
	prospects, mover := p.look().prospects, p.mover&1
	appeals, history := p.appeals[:len(prospects)], p.history[mover][:len(prospects)]
	copy(appeals, history)
	for age := range echoes {
		owner, watchers := p.echo(age)
		for _, w := range watchers {
			appeals[w.centre] += int32(p.patterns.model.weights[echoFeature(age, w, prospects[w.centre].shapes[owner&1])])
		}
	}
	top = int32(filled.appeal[0])
	for c := range prospects {
		appeal := appeals[c] + int32(prospects[c].appeal[mover])
		appeals[c], top = appeal, max(top, appeal)
	}
	return appeals, top
}

// echo returns who moved age moves before the last, and the windows that the stone lies in.
func (p *position) echo(age int) (side, []watcher) {
	i := len(p.path) - 1 - age
	if i < 0 || p.path[i] == surface.NoCell {
		return 0, nil
	}
	return side(i & 1), p.patterns.watchers[p.path[i]]
}

// recall shifts the appeal of the mover's move on c by how it has just fared, the more so after a deep search.
func (p *position) recall(c surface.Cell, good bool, depth int) {
	const reward, penalty, fullWeight = 250, -125, 128
	target, h := int32(penalty), &p.history[p.mover&1][c]
	if good {
		target = reward
	}
	*h += (target - *h) * int32(min(depth+fullMove, 10*fullMove)) / fullWeight
}
