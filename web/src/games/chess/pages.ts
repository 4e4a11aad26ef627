import type { Page } from "../../pages";
import messages from "./titles/messages.json";

export const CHESS_PAGES: readonly Page[] = [
  {
    path: "chess",
    title: messages.pageTitle,
    description: messages.pageDescription,
    menu: messages.name,
    source: "src/games/chess/ChessPage.tsx",
    load: () => import("./ChessPage"),
  },
];
