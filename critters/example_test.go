package critters_test

import (
	"fmt"
	"log"

	"github.com/tabletope/tabletope/critters"
)

func Example() {
	card := critters.Critters()
	board, err := critters.NewBoard(24, 24, critters.Torus, card.Rule)
	if err != nil {
		log.Fatal(err)
	}
	_ = board.Stamp(11, 11, card.Glider[critters.North]) // a torus refuses no cell
	_ = board.Step(16)                                   // nor either direction
	fmt.Println(board.Whole(3, 11, card.Glider[critters.North]))
	_ = board.Step(-16)
	fmt.Print(board.RLE())
	// Output:
	// true
	// #CXRLE Pos=0,0 Gen=0
	// x = 24, y = 24, rule = M15,14,13,3,11,5,6,1,7,9,10,2,12,4,8,0
	// 11$12b2o$11bo2bo!
}
