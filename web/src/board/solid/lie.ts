// Which way round a board lies on its shape.
import type { Layout, Seam } from "../../wire/diagram";
import type { Patch } from "../shapes/shapes";

/** Whether a seam joins opposite sides, with its arrows pointing opposite ways. */
function isMirrored({ arrows: [a, b] }: Seam): boolean {
  return (a.head.x - a.tail.x) * (b.head.x - b.tail.x) + (a.head.y - a.tail.y) * (b.head.y - b.tail.y) < 0;
}

/**
 * A shape's first coordinate crosses its mirrored seam, or else runs round its ring, which is the long way.
 * A board whose ranks do that is given a quarter turn, since swapping its coordinates would mirror it.
 */
export function isTurned({ width, height, seams }: Layout): boolean {
  const mirrored = seams.filter(isMirrored);
  const joinsEnds = ({ arrows: [{ tail, head }] }: Seam): boolean => tail.y === head.y;
  return mirrored.length > 0 ? mirrored.every(joinsEnds) : height > width;
}

export function laidOn(shape: Patch, layout: Layout): Patch {
  return isTurned(layout) ? (X, Y) => shape(1 - Y, X) : shape;
}
