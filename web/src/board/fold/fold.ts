// How far the board is folded, and where it is going. The controls write this, and the 3D view moves it on.
import { signal } from "@preact/signals";
import type { Layout } from "../../wire/diagram";
import { shapeOf } from "../shapes/shapes";

export const FLAT = 0;
export const FOLDED = 1;
export type End = typeof FLAT | typeof FOLDED;

const WHOLE_FOLD_MS = 3200;

/** A longer wait between frames, as while shaders compile or the tab is hidden, delays the fold and skips none of it. */
const LONGEST_FRAME_MS = 150;

export function canFold({ surface, seams }: Layout): boolean {
  return seams.length > 0 && (surface === "genus2" || shapeOf(surface) !== undefined);
}

export class Fold {
  /** From FLAT to FOLDED. */
  readonly share = signal<number>(FOLDED);
  /** Null while it rests. */
  readonly heading = signal<End | null>(null);
  private lastFrame: number | undefined;
  private onArrival: (() => void) | undefined;

  stopAt(share: number): void {
    this.heading.value = null;
    this.share.value = share;
  }

  /** `onArrival` is not called if it is stopped or turned back on the way. */
  playTo(end: End, animate: boolean, onArrival?: () => void): void {
    this.lastFrame = undefined;
    this.onArrival = onArrival;
    this.heading.value = end;
    if (!animate) this.arrive(end);
  }

  /** Moves on to a time, and says whether there is further to go. */
  advance(now: number): boolean {
    const end = this.heading.peek();
    if (end === null) return false;
    const step = Math.min(now - (this.lastFrame ?? now), LONGEST_FRAME_MS) / WHOLE_FOLD_MS;
    const left = end - this.share.peek();
    this.lastFrame = now;
    if (Math.abs(left) > step) this.share.value += Math.sign(left) * step;
    else this.arrive(end);
    return Math.abs(left) > step;
  }

  private arrive(end: End): void {
    this.stopAt(end);
    this.onArrival?.();
  }
}
