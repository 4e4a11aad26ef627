package policy

import "context"

// Load returns the policy for a game on a surface, or nil if there is none to be had.
func Load(_ context.Context, _, _ string) *Policy { return nil }
