// SVG path data for routes, at every spot where their cells appear. One unit is one cell.
import type { Layout } from "../../../wire/diagram";
import { entersBySeam, type Steps } from "../../routes";
import { type Direction, offsetOf } from "../../scene";
import { onScreen, type Spot } from "../cover";

/** Distances from a cell's centre: where an arrow leaves the man, and its head's tip and base. */
const TAIL = 0.34;
const TIP = 0.14;
const BASE = 0.46;
/** Half the width of an arrowhead. */
const WING = 0.17;

/** Names points by their distance from a spot's centre toward a direction on the diagram, and to one side. */
function along(spot: Spot, direction: Direction): { at: (out: number, aside?: number) => string; border: string } {
  const [dx, dy] = offsetOf(onScreen(spot, direction));
  const length = Math.hypot(dx, dy);
  const at = (out: number, aside = 0) =>
    [spot.x + 0.5 + (out * dx - aside * dy) / length, spot.y + 0.5 + (out * dy + aside * dx) / length]
      .map((n) => Number(n.toFixed(2)))
      .join(" ");
  return { at, border: at(length / 2) };
}

/** Routes as arrows. Each has a head at its end, and one more wherever it has come through a seam. */
export function arrowsOf(
  layout: Layout,
  routes: readonly Steps[],
  spots: readonly Spot[],
): { line: string; heads: string } {
  const [line, heads] = [new Set<string>(), new Set<string>()];
  for (const step of routes.flat()) {
    const { cell, from, to } = step;
    for (const spot of spots.filter((spot) => spot.cell === cell)) {
      if (from !== null) {
        const { at, border } = along(spot, from);
        line.add(`M${border}L${at(to === null ? BASE : 0)}`);
        if (to === null || entersBySeam(layout, step)) heads.add(`M${at(TIP)}L${at(BASE, WING)}L${at(BASE, -WING)}z`);
      }
      if (to !== null) {
        const { at, border } = along(spot, to);
        line.add(`M${border}L${at(from === null ? TAIL : 0)}`);
      }
    }
  }
  return { line: [...line].join(""), heads: [...heads].join("") };
}
