// The board may be shown turned, never mirrored, so that clockwise stays clockwise.
import type { Point } from "../../../wire/minpentai";
import type { Field, Heading } from "./scene";

/** Clockwise from the top. */
const COMPASS: readonly Heading[] = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];

export function turned(heading: Heading, eighths: number): Heading {
  return COMPASS[(COMPASS.indexOf(heading) + eighths + 8) % 8] ?? heading;
}

/** Degrees clockwise from the right. */
export function angleOf(heading: Heading): number {
  return COMPASS.indexOf(heading) * 45 - 90;
}

/** The shorter turn from one angle to another, in degrees. */
export function turnBetween(from: number, to: number): number {
  return ((to - from + 900) % 360) - 180;
}

/** The heading that leads away from a seat's own side. */
export function forwardOf({ seats }: Field, seat: number): Heading {
  return turned("E", (seat * 8) / seats);
}

/** Converts between the board's squares and headings and the screen's. */
export class Orientation {
  readonly width: number;
  readonly height: number;
  private readonly quarters: number;

  /** With a seat, that seat's side is at the bottom. */
  constructor(
    private readonly field: Field,
    bottomSeat: number | null,
  ) {
    this.quarters = bottomSeat === null ? 0 : (4 - COMPASS.indexOf(forwardOf(field, bottomSeat)) / 2) % 4;
    [this.width, this.height] = this.sideways ? [field.height, field.width] : [field.width, field.height];
  }

  get sideways(): boolean {
    return this.quarters % 2 === 1;
  }

  /** Also takes a point between squares. */
  toScreen(point: Point): Point {
    return rotate(point, this.field, this.quarters);
  }

  /** Null off the board. */
  toBoard({ x, y }: Point): Point | null {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return null;
    return rotate({ x, y }, this, (4 - this.quarters) % 4);
  }

  headingOnScreen(heading: Heading): Heading {
    return turned(heading, 2 * this.quarters);
  }

  /** The one of `headings` that is closest to a direction on the screen. */
  headingToward({ x, y }: Point, headings: readonly Heading[]): Heading | undefined {
    const angle = (Math.atan2(y, x) * 180) / Math.PI;
    const offBy = (heading: Heading) => Math.abs(turnBetween(angle, angleOf(this.headingOnScreen(heading))));
    return [...headings].sort((a, b) => offBy(a) - offBy(b))[0];
  }

  /** The transform that draws art 100 wide on a square. */
  place(point: Point): string {
    const { x, y } = this.toScreen(point);
    return `translate(${x + 0.5} ${y + 0.5}) scale(.01)`;
  }
}

function rotate({ x, y }: Point, { width, height }: { width: number; height: number }, quarters: number): Point {
  if (quarters === 0) return { x, y };
  return rotate({ x: height - 1 - y, y: x }, { width: height, height: width }, quarters - 1);
}

/** The move between neighbouring squares as it looks: over the seam, it goes one row and not back across the board. */
export function stride(from: Point, to: Point): Point {
  const down = to.y - from.y;
  return { x: to.x - from.x, y: Math.abs(down) > 1 ? -Math.sign(down) : down };
}

export function along(from: Point, by: Point, times: number): Point {
  return { x: from.x + by.x * times, y: from.y + by.y * times };
}
