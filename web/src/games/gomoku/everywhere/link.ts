// A position as the page's URL and the rules both have it: Black's points, a semicolon, and White's.
import { href } from "../../../shell/router";

export const PAGE = "gomoku/everywhere";

export interface Placing {
  size: number;
  /** The names of Black's points and of White's. */
  points: readonly [readonly string[], readonly string[]];
}

export function positionOf({ points }: Placing): string {
  return points.map((names) => names.join(" ")).join(";");
}

export function linkTo(placing: Placing, surface: string): string {
  return href(PAGE, { surface, size: placing.size, position: positionOf(placing) });
}
