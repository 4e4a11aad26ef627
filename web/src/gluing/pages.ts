import type { Page } from "../pages";
import messages from "./titles/messages.json";

export const GLUING_PAGES: readonly Page[] = [
  {
    path: "boards",
    title: messages.title,
    description: messages.description,
    source: "src/gluing/BoardsPage.tsx",
    load: () => import("./BoardsPage"),
  },
];
