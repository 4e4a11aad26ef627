import { along, centreOf, type Spot, shortWay } from "./skin";

/** Samples of the spine in one cell of its length. */
export const DETAIL = 4;

const SMOOTHINGS = 3;

/**
 * The snake's centre line, head first, with its corners rounded. It runs on across the board's edges without a jump.
 * `from` and `to` count cells back along the trail, and may fall between two.
 */
export function spineOf(trail: readonly number[], from: number, to: number): Spot[] {
  const centres: Spot[] = [];
  for (const cell of trail) {
    const last = centres.at(-1);
    centres.push(last ? along(last, shortWay(last, centreOf(cell)), 1) : centreOf(cell));
  }
  const spine: Spot[] = [];
  for (let i = 0; i <= Math.ceil((to - from) * DETAIL - 1e-9); i++) {
    const back = Math.min(to, from + i / DETAIL);
    const near = centres[Math.floor(back)];
    if (near) spine.push(along(near, shortWay(near, centres[Math.ceil(back)] ?? near), back % 1));
  }
  for (let pass = 0; pass < SMOOTHINGS; pass++) smooth(spine);
  return spine;
}

/** Draws each spot toward its neighbours. The two ends stay. */
function smooth(spine: Spot[]): void {
  let before: Spot | undefined;
  for (const [i, spot] of spine.entries()) {
    const after = spine[i + 1];
    if (before && after) {
      spine[i] = { u: (before.u + 2 * spot.u + after.u) / 4, v: (before.v + 2 * spot.v + after.v) / 4 };
    }
    before = spot;
  }
}
