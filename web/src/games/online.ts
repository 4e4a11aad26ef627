import { gridTable } from "../online/grid/grid-table";
import type { OnlineGame } from "../online/online-game";
import { chessListing } from "./chess/listing";
import { goListing } from "./go/listing";
import { gomokuListing } from "./gomoku/listing";
import { GRIDS } from "./grids";
import { minpentaiTable } from "./minpentai/online/minpentai-table";
import { shogiListing } from "./shogi/listing";

/** The games that the lobby offers and a room can draw. */
export const ONLINE_GAMES: readonly [OnlineGame, ...OnlineGame[]] = [
  gridTable(gomokuListing, GRIDS.gomoku),
  gridTable(goListing, GRIDS.go),
  gridTable(shogiListing, GRIDS.shogi),
  gridTable(chessListing, GRIDS.chess),
  minpentaiTable,
];

export function onlineGameNamed(name: string | null): OnlineGame | undefined {
  return ONLINE_GAMES.find((game) => game.name === name);
}
