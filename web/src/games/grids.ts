import type { GridGame } from "../play/grid-game";

/** Fetches all of a game on a grid, art included. */
export const GRIDS = {
  gomoku: () => import("./gomoku/grid"),
  go: () => import("./go/grid"),
  shogi: () => import("./shogi/grid"),
  chess: () => import("./chess/grid"),
} satisfies Record<string, () => Promise<{ grid: GridGame }>>;
