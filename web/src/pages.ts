// Every page of the app. The build reads this list to tell the server what HTML to write,
// and gives the browser only the `Route` of each: see build/routes.ts.
import type { ComponentType } from "preact";
import { ANALYSIS_PAGES } from "./analysis/pages";
import { CLASS_PAGES } from "./classroom/pages";
import { GAME_PAGES } from "./games/pages";
import { GLUING_PAGES } from "./gluing/pages";
import type { Translations } from "./i18n/translate";
import { ONLINE_PAGES } from "./online/pages";
import { PUZZLE_PAGES } from "./puzzles/pages";
import messages from "./shell/titles/messages.json";

export interface Route {
  /** After the locale, with no slash at either end. A last part of `*` stands for any id. */
  path: string;
  title: Translations;
  /** The name of a game, or of the lobby, as the header's menus give it. */
  menu?: Translations;
  /** The path of the header's link that it belongs under, where its own path does not begin with that. */
  section?: string;
  /** It is of no use without the server, and says so when that is out of reach. */
  online?: boolean;
  load: () => Promise<{ default: ComponentType }>;
}

export interface Page extends Route {
  description: Translations;
  /** The file that `load` imports, so that the HTML can fetch it early. */
  source: string;
}

export const PAGES: readonly Page[] = [
  {
    path: "",
    title: messages.homeTitle,
    description: messages.homeDescription,
    source: "src/home/HomePage.tsx",
    load: () => import("./home/HomePage"),
  },
  ...GAME_PAGES,
  ...GLUING_PAGES,
  ...ANALYSIS_PAGES,
  ...PUZZLE_PAGES,
  ...ONLINE_PAGES,
  ...CLASS_PAGES,
  {
    path: "about",
    title: messages.aboutTitle,
    description: messages.aboutDescription,
    source: "src/about/AboutPage.tsx",
    load: () => import("./about/AboutPage"),
  },
];

export const NOT_FOUND: Page = {
  path: "404",
  title: messages.notFoundTitle,
  description: messages.notFound,
  source: "src/shell/NotFoundPage.tsx",
  load: () => import("./shell/NotFoundPage"),
};
