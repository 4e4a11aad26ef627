// A man's body: his outline, cut from a slab. It runs from -1 to 1 with y forward, and from z = 0 to its top at 1.
import { BufferGeometry, Float32BufferAttribute, Vector2 } from "three";
import type { Art } from "../scene";
import { SLOT_SIZE } from "./atlas";

/** Half the side of a picture, in its own units. */
const HALF = 50;
/** The length of the straight pieces into which an outline is cut. */
const STRIDE = 4;

/** The paths that together cover a man: his tile, or else all that is filled in his picture. */
export function footprintOf({ tile, layers }: Art): string[] {
  return tile ? [tile] : layers.flatMap((layer) => ("path" in layer && layer.fill ? [layer.path] : []));
}

function pointsAlong(path: string): Vector2[] {
  const element = document.createElementNS("http://www.w3.org/2000/svg", "path");
  element.setAttribute("d", path);
  const length = element.getTotalLength();
  const strides = Math.max(1, Math.ceil(length / STRIDE));
  return Array.from({ length: strides + 1 }, (_, i) =>
    new Vector2().copy(element.getPointAtLength((i * length) / strides)),
  );
}

/** The pieces of outline that have the man on one side only, each directed so that he is on its left as drawn. */
function rimOf(footprint: readonly string[]): [Vector2, Vector2][] {
  const pen = document.createElement("canvas").getContext("2d");
  const parts = footprint.map((path) => new Path2D(path));
  const covers = ({ x, y }: Vector2): boolean => parts.some((part) => pen?.isPointInPath(part, x, y));
  return footprint.flatMap((path) =>
    pointsAlong(path).flatMap((to, i, points): [Vector2, Vector2][] => {
      const from = points[i - 1];
      // A longer step is the pen's jump from one loop to the next.
      if (!from || from.distanceTo(to) > 1.01 * STRIDE) return [];
      const middle = from.clone().lerp(to, 0.5);
      const leftward = new Vector2(to.y - from.y, from.x - to.x).setLength(STRIDE / 2);
      const isLeft = covers(middle.clone().add(leftward));
      if (isLeft === covers(middle.sub(leftward))) return [];
      return [isLeft ? [from, to] : [to, from]];
    }),
  );
}

/** Walls round the rim, and then a square top, whose picture's transparency gives it its shape. */
export function bodyOf(footprint: readonly string[]): BufferGeometry {
  const positions: number[] = [];
  const normals: number[] = [];
  const indices: number[] = [];
  const addQuad = (corners: number[], normal: number[]): void => {
    indices.push(...[0, 1, 2, 0, 2, 3].map((corner) => positions.length / 3 + corner));
    positions.push(...corners);
    normals.push(...normal, ...normal, ...normal, ...normal);
  };
  for (const [from, to] of rimOf(footprint)) {
    const [ax, ay, bx, by] = [from.x / HALF, -from.y / HALF, to.x / HALF, -to.y / HALF];
    addQuad([ax, ay, 0, bx, by, 0, bx, by, 1, ax, ay, 1], [...new Vector2(by - ay, ax - bx).normalize(), 0]);
  }
  const edge = SLOT_SIZE / 2 / HALF;
  addQuad([-edge, -edge, 1, edge, -edge, 1, edge, edge, 1, -edge, edge, 1], [0, 0, 1]);
  return new BufferGeometry()
    .setIndex(indices)
    .setAttribute("position", new Float32BufferAttribute(positions, 3))
    .setAttribute("normal", new Float32BufferAttribute(normals, 3));
}
