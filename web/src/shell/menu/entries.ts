// What the header links to.
import { translate, translator } from "../../i18n/translate";
import { routeAt } from "../route-at";
import messages from "./messages.json";

export const text = translator(messages);

type Key = keyof typeof messages;

/** With no label, a link bears its page's own name. In a label, `{game}` is the name of the page above it. */
export type Link = readonly [path: string, label?: Key];

export interface Group {
  name: Key;
  links: readonly Link[];
}

export const GROUPS: readonly Group[] = [
  { name: "games", links: [["gomoku"], ["go"], ["chess"], ["shogi"], ["minpentai"], ["tessera"], ["critters"]] },
  {
    name: "learn",
    links: [
      ["gomoku/everywhere", "everywhere"],
      ["go/learn", "lessons"],
      ["chess/learn", "lessons"],
      ["shogi/learn", "lessons"],
      ["minpentai/learn", "lessons"],
      ["critters/maths", "maths"],
    ],
  },
  {
    name: "make",
    links: [
      ["boards", "boards"],
      ["chess/editor", "editor"],
      ["shogi/editor", "editor"],
      ["tessera/lab", "lab"],
    ],
  },
];

export const LONE_LINKS: readonly Link[] = [
  ["puzzles", "puzzles"],
  ["lobby"],
  ["class", "classroom"],
  ["about", "about"],
];

const ALL = [...GROUPS.flatMap(({ links }) => links), ...LONE_LINKS];

function topOf(path: string): string {
  return path.replace(/\/.*/, "");
}

export function labelOf([path, label]: Link): string {
  const { menu } = routeAt(topOf(path));
  const game = menu ? translate(menu) : "";
  return label ? text(label, { game }) : game;
}

/** The link to a page, or else the one that it belongs under. */
export function linkFor(path: string): Link | undefined {
  const section = routeAt(path).section ?? routeAt(topOf(path)).section ?? topOf(path);
  return ALL.find(([to]) => to === path) ?? ALL.find(([to]) => to === section);
}
