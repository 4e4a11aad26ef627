package puzzle

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/puzzle/proof"
)

// Refute returns a reply after which the side that has just moved cannot force
// a win within so many more moves. That is the preferred reply, if it will do.
func Refute(view any, within int, preferred string) (string, error) {
	board, err := proof.Of(view)
	if err != nil {
		return "", err
	}
	prover := &proof.Prover{Position: board, Budget: MaxNodes}
	m, err := board.Parse(preferred)
	holds := err == nil && prover.Holds(m, within)
	if !holds {
		m, holds = prover.Defence(within)
	}
	if !holds || prover.Spent() {
		return "", game.Refuse("bad_puzzle", "no defence was found, so the puzzle is unsound")
	}
	return board.Action(m), nil
}
