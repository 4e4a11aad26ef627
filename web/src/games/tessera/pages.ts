import type { Page } from "../../pages";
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
];
