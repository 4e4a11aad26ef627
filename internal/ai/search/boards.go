package search

import "github.com/tabletope/tabletope/internal/memo"

// PerBoard returns a function that builds a board's tables on first use, and any goroutine
// may call it. There is no end of custom boards, so it keeps only the latest boards' tables.
func PerBoard[Board, Tables any](build func(*Board) *Tables) func(*Board) *Tables {
	var built memo.Recent[*Board, *Tables]
	return func(b *Board) *Tables {
		tables, _ := built.Get(b, func() (*Tables, error) { return build(b), nil })
		return tables
	}
}
