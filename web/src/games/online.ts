import { gridTable } from "../online/grid/grid-table";
import type { OnlineGame } from "../online/online-game";
import { gomoku } from "./gomoku/gomoku";
import { minpentaiTable } from "./minpentai/online/minpentai-table";

/** The games that the lobby offers and a room can draw. */
export const ONLINE_GAMES: readonly [OnlineGame, ...OnlineGame[]] = [gridTable(gomoku), minpentaiTable];

export function onlineGameNamed(name: string | null): OnlineGame | undefined {
  return ONLINE_GAMES.find((game) => game.name === name);
}
