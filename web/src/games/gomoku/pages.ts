import type { Page } from "../../pages";
import everywhere from "./everywhere/titles/messages.json";
import messages from "./messages.json";

export const GOMOKU_PAGES: readonly Page[] = [
  {
    path: "gomoku",
    title: messages.pageTitle,
    description: messages.pageDescription,
    menu: messages.name,
    source: "src/games/gomoku/GomokuPage.tsx",
    load: () => import("./GomokuPage"),
  },
  {
    path: "gomoku/rules",
    title: messages.rulesTitle,
    description: messages.rulesDescription,
    source: "src/games/gomoku/rules/RulesPage.tsx",
    load: () => import("./rules/RulesPage"),
  },
  {
    path: "gomoku/everywhere",
    title: everywhere.title,
    description: everywhere.description,
    source: "src/games/gomoku/everywhere/EverywherePage.tsx",
    load: () => import("./everywhere/EverywherePage"),
  },
];
