package policy

import (
	"context"
	"sync"
)

var loaded sync.Map // of *Policy, by the file's name

// Load returns the policy for a game on a surface, or nil if there is none to be had.
// In a browser the first call waits briefly for the file, and one that fails may succeed later.
func Load(ctx context.Context, game, surface string) *Policy {
	name := FileName(game, surface)
	if p, ok := loaded.Load(name); ok {
		return p.(*Policy)
	}
	p, err := Parse(read(ctx, name))
	if err != nil {
		return nil
	}
	loaded.Store(name, p)
	return p
}
