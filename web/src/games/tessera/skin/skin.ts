// The board as a sheet that wraps both ways. A spot is measured in cells: u round the ring, and v up round the tube.

export const RING = 24;
export const TUBE = 10;
export const CELLS = RING * TUBE;

export interface Spot {
  u: number;
  v: number;
}

export function centreOf(cell: number): Spot {
  return { u: (cell % RING) + 0.5, v: Math.floor(cell / RING) + 0.5 };
}

/** The step from one spot to another, the short way round. */
export function shortWay(from: Spot, to: Spot): Spot {
  const [u, v] = [to.u - from.u, to.v - from.v];
  return { u: u - RING * Math.round(u / RING), v: v - TUBE * Math.round(v / TUBE) };
}

export function along(from: Spot, step: Spot, times: number): Spot {
  return { u: from.u + step.u * times, v: from.v + step.v * times };
}

export function unit({ u, v }: Spot): Spot {
  const length = Math.hypot(u, v) || 1;
  return { u: u / length, v: v / length };
}

/** Spots as u and v in turn, which a frame handles by the thousand. */
export type Outline = number[];

/** Places a figure that was drawn about the origin, facing along u. */
export function placed(figure: Outline, at: Spot, facing: Spot = { u: 1, v: 0 }): Outline {
  const outline: Outline = [];
  for (let i = 0; i < figure.length; i += 2) {
    const ahead = figure[i] ?? 0;
    const left = figure[i + 1] ?? 0;
    outline.push(at.u + ahead * facing.u - left * facing.v, at.v + ahead * facing.v + left * facing.u);
  }
  return outline;
}

/** A closed figure round `centre`, from its radius at each angle. */
export function round(radiusAt: (angle: number) => number, sides: number, centre: Spot = { u: 0, v: 0 }): Outline {
  return Array.from({ length: sides + 1 }, (_, i) => (2 * Math.PI * i) / sides).flatMap((angle) => [
    centre.u + radiusAt(angle) * Math.cos(angle),
    centre.v + radiusAt(angle) * Math.sin(angle),
  ]);
}
