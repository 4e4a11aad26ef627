// Boards for the tests, glued by the rules' own table and not by the shapes.
import assert from "node:assert/strict";
import type { Arrow, Layout, Seam } from "../../wire/diagram";
import { type PathStep, reverse } from "../scene";
import { fit } from "../shapes/genus2/fit";
import { patchOf } from "../shapes/genus2/fitting";
import { CHESS, SHOGI } from "../shapes/genus2/fixtures";
import { type Gluing, waistOf } from "../shapes/genus2/net";
import { type Form, fittedFormOf, formOf } from "./form";

export const SURFACES = ["plane", "cylinder", "torus", "mobius", "klein", "projective", "sphere"] as const;

export type Surface = (typeof SURFACES)[number];

function arrow(side: number, x: number, y: number, toX: number, toY: number): Arrow {
  return { side, tail: { x, y }, head: { x: toX, y: toY } };
}

const glue = (a: Arrow, b: Arrow): Seam => ({ arrows: [a, b] });
const twist = (a: Arrow, b: Arrow): Seam => glue(a, { ...b, tail: b.head, head: b.tail });

/** Only what the 3D view reads is filled in. With `twistsEnds` the seams are chess's. */
export function layoutOf(surface: Surface, width: number, height = width, twistsEnds = false): Layout {
  const [top, right, bottom, left] = [
    arrow(0, 0, 0, width, 0),
    arrow(2, width, 0, width, height),
    arrow(4, 0, height, width, height),
    arrow(6, 0, 0, 0, height),
  ];
  const seams = {
    plane: [],
    cylinder: [glue(left, right)],
    torus: [glue(left, right), glue(top, bottom)],
    mobius: twistsEnds ? [twist(top, bottom)] : [twist(left, right)],
    klein: twistsEnds ? [twist(top, bottom), glue(left, right)] : [twist(left, right), glue(top, bottom)],
    projective: [twist(left, right), twist(top, bottom)],
    sphere: [glue(left, top), glue(right, bottom)],
  }[surface];
  const cones = surface === "sphere" || surface === "projective" ? [top.tail, top.head, bottom.tail, bottom.head] : [];
  const unread = { chartHeight: height, columns: [], rows: [], names: [], next: [], twists: [] };
  return { ...unread, ground: "points", surface, width, height, seams, cones };
}

export function genusTwoOf(gluing: Gluing): Layout {
  const { width, height } = gluing;
  const { half, first, count } = waistOf(gluing);
  const end = first + count;
  const sides = (left: number, right: number, rows: number): Seam =>
    glue(arrow(6, 0, left, 0, left + rows), arrow(2, width, right, width, right + rows));
  const torus = layoutOf("torus", width, height);
  const seams = [
    sides(first, half + first, count),
    sides(half + first, first, count),
    sides(0, 0, first),
    sides(end, end, half - count),
    sides(half + end, half + end, half - end),
    ...torus.seams.slice(1),
  ];
  return { ...torus, ...gluing, surface: "genus2", seams, cones: [first, end].map((y) => ({ x: 0, y })) };
}

function ruled(ground: Layout["ground"], layouts: Layout[]): Record<string, Layout> {
  return Object.fromEntries(layouts.map((layout) => [layout.surface, { ...layout, ground }]));
}

export const CHESS_BOARDS = ruled("chequered", [
  layoutOf("plane", 8),
  layoutOf("cylinder", 8),
  ...(["mobius", "torus", "klein"] as const).map((surface) => layoutOf(surface, 8, 14, true)),
  genusTwoOf(CHESS),
]);

export const SHOGI_BOARDS = ruled("squares", [
  layoutOf("plane", 9),
  layoutOf("torus", 9, 18),
  layoutOf("klein", 9, 18),
  genusTwoOf(SHOGI),
]);

/** Does here what the page leaves to a worker. */
export function formOfBoard(layout: Layout | undefined): Form {
  assert.ok(layout, "there is such a board");
  const form = layout.surface === "genus2" ? fittedFormOf(layout, patchOf(fit(layout))) : formOf(layout);
  assert.ok(form, `${layout.surface} has a shape`);
  return form;
}

export function formFor(surface: Surface, size: number): Form {
  return formOfBoard(layoutOf(surface, size));
}

/** A five on each 15 by 15 board, across a seam if it has one. Each point is followed by the line's heading there. */
const FIVES: Record<Surface, string> = {
  plane: "f6:3 g7:3 h8:3 i9:3 j10:3",
  cylinder: "n6:3 o7:3 a8:3 b9:3 c10:3",
  torus: "n14:3 o15:3 a1:3 b2:3 c3:3",
  mobius: "n2:3 o3:3 a12:1 b11:1 c10:1",
  klein: "n14:3 o15:3 a15:1 b14:1 c13:1",
  projective: "c2:7 b1:7 o15:1 a2:3 b3:3",
  sphere: "h2:0 h1:0 a8:2 b8:2 c8:2",
};

export function fiveOn(surface: Surface): PathStep[] {
  return FIVES[surface].split(" ").map((visit, i) => {
    const heading = Number(visit.at(-1));
    const cell = (Number.parseInt(visit.slice(1), 10) - 1) * 15 + visit.charCodeAt(0) - 97;
    return { cell, from: i === 0 ? null : reverse(heading), to: i === 4 ? null : heading };
  });
}
