import type { Lens, Pen, Size } from "./lens";
import { CELLS, type Outline, RING, type Spot, shortWay, TUBE } from "./skin";

/** No spot of an outline lies farther than this from its first, in cells. */
const SPAN = 1.5;

/** The wrapped rectangle, repeated to fill the screen, with the aim point in the middle. */
export class FlatLens implements Lens {
  readonly cell: number;

  constructor(
    private readonly size: Size,
    private readonly aim: Spot,
    zoom: number,
  ) {
    // Unzoomed, a screen of any shape holds one board's worth of cells.
    this.cell = zoom * Math.sqrt((size.width * size.height) / CELLS);
  }

  shows(u: number, v: number, reach: number): boolean {
    const nearest = shortWay(this.aim, { u, v });
    return (
      (Math.abs(nearest.u) - reach) * this.cell < this.size.width / 2 &&
      (Math.abs(nearest.v) - reach) * this.cell < this.size.height / 2
    );
  }

  trace(pen: Pen, outline: Outline): void {
    const { cell, size, aim } = this;
    const firstU = outline[0] ?? 0;
    const firstV = outline[1] ?? 0;
    const reachU = size.width / 2 / cell + SPAN;
    const reachV = size.height / 2 / cell + SPAN;
    for (let u = lowestCopy(firstU - aim.u, RING, -reachU); u < reachU; u += RING) {
      for (let v = lowestCopy(firstV - aim.v, TUBE, -reachV); v < reachV; v += TUBE) {
        const x = size.width / 2 + u * cell;
        const y = size.height / 2 - v * cell;
        pen.moveTo(x, y);
        for (let i = 2; i < outline.length; i += 2) {
          pen.lineTo(x + ((outline[i] ?? 0) - firstU) * cell, y - ((outline[i + 1] ?? 0) - firstV) * cell);
        }
      }
    }
  }

  ground(): void {}

  light(): void {}
}

function lowestCopy(value: number, period: number, least: number): number {
  return value + period * Math.ceil((least - value) / period);
}
