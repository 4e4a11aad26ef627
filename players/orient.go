package players

import (
	"github.com/tabletope/tabletope/game"
	minpentaiai "github.com/tabletope/tabletope/internal/ai/minpentai"
)

// Orient returns a player that can take any seat. In Minpentai, the given player
// is shown each view turned to Amber's side, its answer is turned back, and it is
// not asked at all once it is out. In other games nothing changes.
//
// [Play] and [Match] orient their players, and those of [New] are oriented
// already. Doing so twice is harmless, so a player may call a rung.
func Orient(player game.Player) game.Player {
	return minpentaiai.Orient(player)
}
