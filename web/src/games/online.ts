import { gridTable } from "../online/grid/grid-table";
import type { OnlineGame } from "../online/online-game";
import { chessListing } from "./chess/listing";
import { goListing } from "./go/listing";
import { gomokuListing } from "./gomoku/listing";
import { minpentaiTable } from "./minpentai/online/minpentai-table";
import { shogiListing } from "./shogi/listing";

/** The games that the lobby offers and a room can draw. */
export const ONLINE_GAMES: readonly [OnlineGame, ...OnlineGame[]] = [
  gridTable(gomokuListing, () => import("./gomoku/grid")),
  gridTable(goListing, () => import("./go/grid")),
  gridTable(shogiListing, () => import("./shogi/grid")),
  gridTable(chessListing, () => import("./chess/grid")),
  minpentaiTable,
];

export function onlineGameNamed(name: string | null): OnlineGame | undefined {
  return ONLINE_GAMES.find((game) => game.name === name);
}
