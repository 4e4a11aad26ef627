// Which pieces have just landed, and how far each has settled.
import { MathUtils } from "three";
import type { Cell, Piece, Scene } from "../scene";

const SETTLE_MS = 280;

function isSame(a: Piece, b: Piece | undefined): boolean {
  return a.owner === b?.owner && a.art?.id === b.art?.id;
}

export class Arrivals {
  private pieces: Scene["pieces"] | undefined;
  private readonly times = new Map<Cell, number>();

  /** With `animate`, pieces that were not in the scene before start to settle. */
  note(pieces: Scene["pieces"], animate: boolean, now: number): void {
    for (const [cell, piece] of pieces) {
      if (animate && this.pieces && !isSame(piece, this.pieces.get(cell))) this.times.set(cell, now);
    }
    this.pieces = pieces;
  }

  get settling(): boolean {
    return this.times.size > 0;
  }

  /** Forgets those that have settled by now. */
  advance(now: number): void {
    for (const [cell, time] of this.times) {
      if (now >= time + SETTLE_MS) this.times.delete(cell);
    }
  }

  /** A piece lands large and springs to size, which looks the same on both faces. */
  scaleOf(cell: Cell, now: number): number {
    const left = 1 - MathUtils.clamp((now - (this.times.get(cell) ?? -Infinity)) / SETTLE_MS, 0, 1);
    return 1 + 0.5 * left * left * (2.5 * left - 1.5);
  }
}
