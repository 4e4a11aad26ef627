import type { Page } from "../pages";
import messages from "./titles/messages.json";

export const CLASS_PAGES: readonly Page[] = [
  {
    path: "class",
    online: true,
    title: messages.title,
    description: messages.description,
    source: "src/classroom/EntrancePage.tsx",
    load: () => import("./EntrancePage"),
  },
  {
    path: "class/*",
    online: true,
    title: messages.title,
    description: messages.invitation,
    source: "src/classroom/ClassPage.tsx",
    load: () => import("./ClassPage"),
  },
];
