import type { GridGame } from "../play/grid-game";
import { gomoku } from "./gomoku/gomoku";

/** The games that the lobby offers and a room can draw. */
export const GRID_GAMES: readonly [GridGame, ...GridGame[]] = [gomoku];

export function gridGameNamed(name: string): GridGame | undefined {
  return GRID_GAMES.find((game) => game.name === name);
}
