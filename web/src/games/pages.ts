import type { Page } from "../pages";
import { CHESS_PAGES } from "./chess/pages";
import { CRITTERS_PAGES } from "./critters/pages";
import { GO_PAGES } from "./go/pages";
import { GOMOKU_PAGES } from "./gomoku/pages";
import { MINPENTAI_PAGES } from "./minpentai/pages";
import { SEASON_PAGES } from "./season/pages";
import { SHOGI_PAGES } from "./shogi/pages";
import { TESSERA_PAGES } from "./tessera/pages";

export const GAME_PAGES: readonly Page[] = [
  ...GOMOKU_PAGES,
  ...GO_PAGES,
  ...SHOGI_PAGES,
  ...CHESS_PAGES,
  ...MINPENTAI_PAGES,
  ...SEASON_PAGES,
  ...TESSERA_PAGES,
  ...CRITTERS_PAGES,
];
