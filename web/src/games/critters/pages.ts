import type { Page } from "../../pages";
import messages from "./titles/messages.json";

export const CRITTERS_PAGES: readonly Page[] = [
  {
    path: "critters",
    title: messages.title,
    description: messages.description,
    menu: messages.name,
    source: "src/games/critters/sandbox/SandboxPage.tsx",
    load: () => import("./sandbox/SandboxPage"),
  },
  {
    path: "critters/maths",
    title: messages.mathsTitle,
    description: messages.mathsDescription,
    source: "src/games/critters/maths/MathsPage.tsx",
    load: () => import("./maths/MathsPage"),
  },
];
