import type { Page } from "../../pages";
import messages from "./titles/messages.json";

export const SEASON_PAGES: readonly Page[] = [
  {
    path: "season",
    online: true,
    title: messages.hubTitle,
    description: messages.description,
    section: "critters",
    source: "src/games/season/hub/HubPage.tsx",
    load: () => import("./hub/HubPage"),
  },
  {
    path: "season/*",
    online: true,
    title: messages.seasonTitle,
    description: messages.description,
    source: "src/games/season/room/SeasonPage.tsx",
    load: () => import("./room/SeasonPage"),
  },
];
