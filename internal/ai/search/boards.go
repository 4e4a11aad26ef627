package search

import "sync"

// PerBoard returns a function that builds a board's tables on first use. It keeps
// them for good, as the rules keep their boards, and any goroutine may call it.
func PerBoard[Board, Tables any](build func(*Board) *Tables) func(*Board) *Tables {
	var built sync.Map
	return func(b *Board) *Tables {
		t, ok := built.Load(b)
		if !ok {
			t, _ = built.LoadOrStore(b, build(b))
		}
		return t.(*Tables)
	}
}
