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
  {
    path: "shogi/learn",
    title: messages.learnTitle,
    description: messages.learnDescription,
    source: "src/games/shogi/learn/LearnPage.tsx",
    load: () => import("./learn/LearnPage"),
  },
  {
    path: "shogi/rules",
    title: messages.rulesTitle,
    description: messages.rulesDescription,
    source: "src/games/shogi/rules/RulesPage.tsx",
    load: () => import("./rules/RulesPage"),
  },
  {
    path: "shogi/editor",
    title: messages.editorTitle,
    description: messages.editorDescription,
    source: "src/games/shogi/ShogiEditor.tsx",
    load: () => import("./ShogiEditor"),
  },
];
