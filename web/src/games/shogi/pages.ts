import type { Page } from "../../pages";
import messages from "./titles/messages.json";

export const SHOGI_PAGES: readonly Page[] = [
  {
    path: "shogi",
    title: messages.pageTitle,
    description: messages.pageDescription,
    menu: messages.name,
    source: "src/games/shogi/ShogiPage.tsx",
    load: () => import("./ShogiPage"),
  },
];
