import type { Lens } from "../skin/lens";
import type { Outline } from "../skin/skin";
import type { Inks } from "./inks";

/** Paints on the skin, through a lens. Widths are in cells. */
export class Brush {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly lens: Lens,
    readonly inks: Inks,
  ) {}

  /** Starts a new path, for `fill` and `stroke`. */
  path(...outlines: Outline[]): this {
    this.context.beginPath();
    for (const outline of outlines) this.lens.trace(this.context, outline);
    return this;
  }

  fill(ink: keyof Inks, opacity = 1): this {
    this.context.globalAlpha = opacity;
    this.context.fillStyle = this.inks[ink];
    this.context.fill();
    return this;
  }

  stroke(ink: keyof Inks, width: number, opacity = 1): this {
    this.context.globalAlpha = opacity;
    this.context.strokeStyle = this.inks[ink];
    this.context.lineWidth = width * this.lens.cell;
    this.context.stroke();
    return this;
  }
}
