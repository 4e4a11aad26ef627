package baduk_test

import (
	"fmt"

	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/surface"
)

func Example() {
	board, _ := baduk.NewBoard(surface.Torus, 5)
	// A torus has no corner: the stone on A1 still has a liberty across a seam.
	position, _ := baduk.ParsePosition(board, "B1 A2 E1;A1;b")
	last, _ := board.Parse("A5")
	fmt.Println(position.Play(last), position.Prisoners(baduk.Black), position)
	// Output: <nil> 1 A5 A2 B1 E1;;w
}
