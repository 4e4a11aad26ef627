// Chooses the routes to show, so that a man with the run of the board does not bury it in lines.
import type { Layout } from "../wire/diagram";
import { type Cell, type Movement, offsetOf, type PathStep, type Route } from "./scene";

export type Steps = readonly PathStep[];

/** The most steps that may be drawn clearly at once. */
const CLEAR_STEPS = 30;

export function routesOf(movement: Pick<Movement, "routes"> | undefined, kind: Route["kind"]): Steps[] {
  return (movement?.routes ?? []).filter((route) => route.kind === kind).map((route) => route.steps);
}

export function endOf(steps: Steps): Cell | undefined {
  return steps.at(-1)?.cell;
}

/** One route to each cell: the shortest. */
export function shortest(routes: readonly Steps[]): Steps[] {
  const longestFirst = [...routes].sort((a, b) => b.length - a.length);
  return [...new Map(longestFirst.map((steps) => [endOf(steps), steps])).values()];
}

/** Whether a route enters this cell from beyond the diagram's border. */
export function entersBySeam({ width, height }: Layout, { cell, from }: PathStep): boolean {
  if (from === null) return false;
  const [dx, dy] = offsetOf(from);
  const [x, y] = [(cell % width) + dx, Math.floor(cell / width) + dy];
  return x < 0 || y < 0 || x >= width || y >= height;
}

/** Leaves out each route that another repeats or continues. */
export function longest(routes: readonly Steps[]): Steps[] {
  const spelt = new Map(routes.map((steps) => [steps.map(({ cell, from }) => `${from}>${cell} `).join(""), steps]));
  const spellings = [...spelt.keys()];
  return [...spelt]
    .filter(([own]) => !spellings.some((other) => other !== own && other.startsWith(own)))
    .map(([, steps]) => steps);
}

/** The routes that cross a seam. If they would make a tangle, each is followed only across its first. */
export function acrossSeams(layout: Layout, routes: readonly Steps[]): Steps[] {
  const firstCrossing = (steps: Steps) => steps.findIndex((step) => entersBySeam(layout, step));
  const whole = longest(routes.filter((steps) => firstCrossing(steps) >= 0));
  if (whole.flat().length <= CLEAR_STEPS) return whole;
  const cut = (steps: Steps) => steps.slice(0, firstCrossing(steps) + 1);
  return longest(whole.map((steps) => cut(steps).map((step, i, all) => (all[i + 1] ? step : { ...step, to: null }))));
}
