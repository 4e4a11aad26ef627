// Boards for the tests, glued by the rules' own table and not by the shapes.
import assert from "node:assert/strict";
import type { Arrow, Layout, Seam } from "../../wire/diagram";
import { type PathStep, reverse } from "../scene";
import { type Form, formOf } from "./form";

export const SURFACES = ["plane", "cylinder", "torus", "mobius", "klein", "projective", "sphere"] as const;

export type Surface = (typeof SURFACES)[number];

/** Only what the 3D view reads is filled in. */
export function layoutOf(surface: Surface, n: number): Layout {
  const arrow = (side: number, x: number, y: number, toX: number, toY: number): Arrow => ({
    side,
    tail: { x, y },
    head: { x: toX, y: toY },
  });
  const [top, right, bottom, left] = [
    arrow(0, 0, 0, n, 0),
    arrow(2, n, 0, n, n),
    arrow(4, 0, n, n, n),
    arrow(6, 0, 0, 0, n),
  ];
  const glue = (a: Arrow, b: Arrow): Seam => ({ arrows: [a, b] });
  const twist = (a: Arrow, b: Arrow): Seam => glue(a, { ...b, tail: b.head, head: b.tail });
  const seams = {
    plane: [],
    cylinder: [glue(left, right)],
    torus: [glue(left, right), glue(top, bottom)],
    mobius: [twist(left, right)],
    klein: [twist(left, right), glue(top, bottom)],
    projective: [twist(left, right), twist(top, bottom)],
    sphere: [glue(left, top), glue(right, bottom)],
  }[surface];
  const cones = surface === "sphere" || surface === "projective" ? [top.tail, top.head, bottom.tail, bottom.head] : [];
  return {
    ground: "points",
    chartHeight: n,
    surface,
    width: n,
    height: n,
    seams,
    cones,
    columns: [],
    rows: [],
    names: [],
    next: [],
    twists: [],
  };
}

export function formFor(surface: Surface, size: number): Form {
  const form = formOf(layoutOf(surface, size));
  assert.ok(form, `${surface} has a shape`);
  return form;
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
