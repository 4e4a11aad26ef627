import type { Page } from "../pages";
import { GOMOKU_PAGES } from "./gomoku/pages";
import { MINPENTAI_PAGES } from "./minpentai/pages";

export const GAME_PAGES: readonly Page[] = [...GOMOKU_PAGES, ...MINPENTAI_PAGES];
