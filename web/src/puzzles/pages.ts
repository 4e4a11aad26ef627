import type { Page } from "../pages";
import messages from "./titles/messages.json";

export const PUZZLE_PAGES: readonly Page[] = [
  {
    path: "puzzles",
    title: messages.pageTitle,
    description: messages.pageDescription,
    source: "src/puzzles/PuzzlesPage.tsx",
    load: () => import("./PuzzlesPage"),
  },
  {
    path: "puzzles/print",
    title: messages.printTitle,
    description: messages.printDescription,
    source: "src/puzzles/PrintPage.tsx",
    load: () => import("./PrintPage"),
  },
];
