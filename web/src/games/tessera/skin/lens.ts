import type { Outline } from "./skin";

export interface Size {
  width: number;
  height: number;
}

/** What a lens needs of a canvas, or of a path. */
export type Pen = Pick<CanvasPath, "moveTo" | "lineTo">;

/** Puts the skin on the screen, for one frame. */
export interface Lens {
  /** The width in pixels of a cell at the aim point. */
  readonly cell: number;
  /**
   * Whether any of a thing may be in sight that reaches `reach` cells from (u, v), which must be under 1.
   * A reach below 0 asks whether the spot is well in sight.
   */
  shows(u: number, v: number, reach: number): boolean;
  /** Adds to the pen's path a thing that shows, and is no larger than a tile. */
  trace(pen: Pen, outline: Outline): void;
  /** Paints what lies under the tiles. */
  ground(context: CanvasRenderingContext2D, colour: string): void;
  /** Lights all that has been painted. */
  light(context: CanvasRenderingContext2D): void;
}

export function isTall({ width, height }: Size): boolean {
  return height > 1.15 * width;
}
