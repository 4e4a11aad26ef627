import type { Page } from "../pages";
import { GOMOKU_PAGES } from "./gomoku/pages";

export const GAME_PAGES: readonly Page[] = [...GOMOKU_PAGES];
