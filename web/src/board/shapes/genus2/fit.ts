// Fits a board of genus two to its shape. It takes some tenths of a second, so the page asks a worker.
import type { Patch } from "../shapes";
import { type Fitting, patchOf } from "./fitting";
import { type Gluing, netOf, waistOf } from "./net";
import { Knot, relax } from "./relax";
import { sketchOf } from "./sketch";

/** The fewest quads across the coarse net, which does most of the travelling. */
const COARSE_COLUMNS = 18;
const COARSE_STEPS = 400;
const FINE_STEPS = 40;

export function relaxed(gluing: Gluing, cuts: number, start: Patch, steps: number): Fitting {
  const net = netOf(gluing, cuts, (u, v) => new Knot(start(u, v)));
  relax(net, steps);
  const quads = net.quads.map(([a, b, c, d]) => [a.hold.place, b.hold.place, c.hold.place, d.hold.place] as const);
  return { columns: net.columns, rows: net.rows, quads };
}

export function fit(gluing: Gluing): Fitting {
  const cuts = Math.ceil(COARSE_COLUMNS / gluing.width);
  const coarse = relaxed(gluing, cuts, sketchOf(waistOf(gluing)), COARSE_STEPS);
  return relaxed(gluing, 2 * cuts, patchOf(coarse), FINE_STEPS);
}
