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
  /** Whether any of a thing that reaches `reach` cells from (u, v) may be in sight. Below 0, that it is well in sight. */
  shows(u: number, v: number, reach: number): boolean;
  /** Adds a thing no larger than a tile to the pen's path, wherever it shows. */
  trace(pen: Pen, outline: Outline): void;
  /** Paints what lies under the tiles. */
  ground(context: CanvasRenderingContext2D, colour: string): void;
  /** Lights all that has been painted. */
  light(context: CanvasRenderingContext2D): void;
}

export function isTall({ width, height }: Size): boolean {
  return height > 1.15 * width;
}
