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
  {
    path: "chess/learn",
    title: messages.learnTitle,
    description: messages.learnDescription,
    source: "src/games/chess/learn/LearnPage.tsx",
    load: () => import("./learn/LearnPage"),
  },
  {
    path: "chess/rules",
    title: messages.rulesTitle,
    description: messages.rulesDescription,
    source: "src/games/chess/rules/RulesPage.tsx",
    load: () => import("./rules/RulesPage"),
  },
  {
    path: "chess/editor",
    title: messages.editorTitle,
    description: messages.editorDescription,
    source: "src/games/chess/ChessEditor.tsx",
    load: () => import("./ChessEditor"),
  },
];
