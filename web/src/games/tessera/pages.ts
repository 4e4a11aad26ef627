import type { Page } from "../../pages";
import lab from "./lab/titles/messages.json";
import scores from "./scores/titles/messages.json";
import messages from "./titles/messages.json";

export const TESSERA_PAGES: readonly Page[] = [
  {
    path: "tessera",
    title: messages.title,
    description: messages.description,
    menu: messages.name,
    source: "src/games/tessera/play/TesseraPage.tsx",
    load: () => import("./play/TesseraPage"),
  },
  {
    path: "tessera/scores",
    online: true,
    title: scores.title,
    description: scores.description,
    source: "src/games/tessera/scores/ScoresPage.tsx",
    load: () => import("./scores/ScoresPage"),
  },
  {
    path: "tessera/watch",
    title: messages.watchTitle,
    description: messages.watchDescription,
    source: "src/games/tessera/watch/WatchPage.tsx",
    load: () => import("./watch/WatchPage"),
  },
  {
    path: "tessera/lab",
    title: lab.title,
    description: lab.description,
    source: "src/games/tessera/lab/LabPage.tsx",
    load: () => import("./lab/LabPage"),
  },
];
