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
];
