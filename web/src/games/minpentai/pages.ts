import type { Page } from "../../pages";
import messages from "./titles/messages.json";

export const MINPENTAI_PAGES: readonly Page[] = [
  {
    path: "minpentai",
    title: messages.title,
    description: messages.description,
    menu: messages.name,
    source: "src/games/minpentai/hub/MinpentaiPage.tsx",
    load: () => import("./hub/MinpentaiPage"),
  },
  {
    path: "minpentai/practice",
    title: messages.practiceTitle,
    description: messages.practiceDescription,
    source: "src/games/minpentai/solo/PracticePage.tsx",
    load: () => import("./solo/PracticePage"),
  },
  {
    path: "minpentai/ladder",
    title: messages.ladderTitle,
    description: messages.ladderDescription,
    source: "src/games/minpentai/solo/LadderPage.tsx",
    load: () => import("./solo/LadderPage"),
  },
  {
    path: "minpentai/free",
    title: messages.freeTitle,
    description: messages.freeDescription,
    source: "src/games/minpentai/free/FreePage.tsx",
    load: () => import("./free/FreePage"),
  },
  {
    path: "minpentai/replay",
    title: messages.replayTitle,
    description: messages.replayDescription,
    source: "src/games/minpentai/watch/ReplayPage.tsx",
    load: () => import("./watch/ReplayPage"),
  },
  {
    path: "minpentai/learn",
    title: messages.learnTitle,
    description: messages.learnDescription,
    source: "src/games/minpentai/learn/LearnPage.tsx",
    load: () => import("./learn/LearnPage"),
  },
  {
    path: "minpentai/rules",
    title: messages.rulesTitle,
    description: messages.rulesDescription,
    source: "src/games/minpentai/rules/RulesPage.tsx",
    load: () => import("./rules/RulesPage"),
  },
];
