import { type Cell, type PathStep, reverse, type Scene } from "../../board/scene";
import { translator } from "../../i18n/translate";
import { newRecord, ownerOf } from "../../play/grid-game";
import type { StoneGame } from "../../play/stones/stone-game";
import { gluingText } from "../../surfaces/descriptions/descriptions";
import type { Surface } from "../../surfaces/surfaces";
import type { Layout } from "../../wire/diagram";
import type { View, Visit } from "../../wire/gomoku";
import { EverywhereLink } from "./everywhere/EverywhereLink";
import { gomokuListing } from "./listing";
import messages from "./messages.json";

const text = translator(messages);

const HEADINGS: readonly Visit["heading"][] = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];

/** On a board of 9, Black builds a line toward a seam and finishes it on the other side. */
const DEMONSTRATIONS: Partial<Record<Surface, string>> = {
  plane: "c7 d5 d6 e6 e5 f5 f4 e4 g3",
  cylinder: "g3 e5 h4 f5 i5 e4 a6 d6 b7",
  torus: "h6 e5 i7 f5 a8 e4 b9 d6 c1",
  mobius: "g2 e5 h2 f5 i2 e4 a8 d6 b8",
  klein: "h2 e5 i3 f5 a6 e4 b5 e6 c4",
  projective: "c3 e5 c2 f5 c1 e4 g9 d6 g8",
  sphere: "f3 e5 f2 f6 f1 e4 a6 d7 b6",
};

export function pathsOf(lines: View["lines"], { names }: Layout): PathStep[][] {
  return lines.map((line) =>
    line.map(({ point, heading }, i) => ({
      cell: names.indexOf(point),
      from: i === 0 ? null : reverse(HEADINGS.indexOf(heading)),
      to: i === line.length - 1 ? null : HEADINGS.indexOf(heading),
    })),
  );
}

function sceneOf({ history, legal, lines }: View, layout: Layout): Scene {
  const cells = new Map(layout.names.map((name, cell) => [name, cell]));
  const cellOf = (name: string): Cell => cells.get(name) ?? -1;
  return {
    pieces: new Map(history.map((name, ply) => [cellOf(name), { owner: ownerOf(ply % 2) }])),
    targets: new Set(legal.map(cellOf)),
    preview: { owner: ownerOf(history.length % 2) },
    marks: { last: history.slice(-1).map(cellOf), pending: [], hint: [] },
    paths: pathsOf(lines, layout),
  };
}

export const gomoku: StoneGame = {
  ...gomokuListing,
  gluingText,
  PositionLink: EverywhereLink,
  seatName: (seat) => text(seat === 0 ? "black" : "white"),
  explainEnd: (reason) => (reason === "five" || reason === "full" ? text(reason) : null),
  sceneOf: (view, layout) => sceneOf(view as View, layout),
  demonstration: (surface) => newRecord("gomoku", { surface, size: 9 }, DEMONSTRATIONS[surface]?.split(" ")),
};
