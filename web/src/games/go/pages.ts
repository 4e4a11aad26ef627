import type { Page } from "../../pages";
import messages from "./titles/messages.json";

export const GO_PAGES: readonly Page[] = [
  {
    path: "go",
    title: messages.pageTitle,
    description: messages.pageDescription,
    menu: messages.name,
    source: "src/games/go/GoPage.tsx",
    load: () => import("./GoPage"),
  },
  {
    path: "go/learn",
    title: messages.learnTitle,
    description: messages.learnDescription,
    source: "src/games/go/learn/LearnPage.tsx",
    load: () => import("./learn/LearnPage"),
  },
  {
    path: "go/rules",
    title: messages.rulesTitle,
    description: messages.rulesDescription,
    source: "src/games/go/rules/RulesPage.tsx",
    load: () => import("./rules/RulesPage"),
  },
];
