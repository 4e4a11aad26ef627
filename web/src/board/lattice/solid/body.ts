// A lattice in the camera's space, and the questions asked of it, with nothing that needs a browser.
import { type Ray, Vector3 } from "three";
import type { Cell, Scene } from "../../scene";
import { type Pose, turnToward, wholeView } from "../../solid/camera";
import { type Axis, axesAcross, type Crystal, layersFrom, type Slice } from "../crystal";

/** It is centred on the origin, and the corners of its box are 1 away. */
export interface Body {
  crystal: Crystal;
  centres: readonly Vector3[];
  /** What the camera must hold. */
  outline: readonly Vector3[];
  /** Half the sides of a box round every stone. */
  half: Vector3;
  /** The length here of one of the lattice's own. */
  scale: number;
  /** The radius of a stone. */
  stone: number;
}

/** A stone's radius, in bonds. */
const STONE = 0.27;

/** An empty point's radius, in a stone's. */
export const POINT = 0.33;

/** How far a ray may miss every ball and still mean the nearest, in a stone's radii. */
const REACH = 1.8;

export function bodyOf(crystal: Crystal): Body {
  const [low, high] = [new Vector3(...crystal.low), new Vector3(...crystal.high)];
  const middle = low.clone().lerp(high, 0.5);
  const half = high.sub(middle).addScalar(1.2 * STONE * crystal.bondLength);
  const scale = 1 / half.length();
  half.normalize();
  // The camera leaves a margin of its own.
  const signs = [-0.94, 0.94];
  return {
    crystal,
    centres: crystal.places.map((place) => new Vector3(...place).sub(middle).multiplyScalar(scale)),
    outline: signs.flatMap((x) => signs.flatMap((y) => signs.map((z) => new Vector3(x, y, z).multiply(half)))),
    half,
    scale,
    stone: STONE * crystal.bondLength * scale,
  };
}

/** The layers lie like shelves, each the way round that it is drawn flat. The eye is off every row of points. */
export function homePose(axis: Axis): Pose {
  const [right, back] = axesAcross(axis);
  const eye = new Vector3().setComponent(right, 0.24).setComponent(back, -1).setComponent(axis, 0.52);
  return wholeView(turnToward(eye, new Vector3().setComponent(axis, 1)));
}

/**
 * The point that a ray means. A stone hides what lies behind it. Empty points are too small to hide anything,
 * so the one that the ray passes nearest is meant. With a slice, no point outside it counts.
 */
export function pick({ crystal, centres, stone }: Body, ray: Ray, pieces: Scene["pieces"], slice?: Slice): Cell | null {
  const passed = centres
    .map((centre, cell) => ({ cell, miss: ray.distanceToPoint(centre) / stone, depth: centre.distanceTo(ray.origin) }))
    .filter(({ cell, miss }) => miss <= REACH && (!slice || layersFrom(crystal, slice, cell) === 0))
    .sort((a, b) => a.depth - b.depth);
  const struck = passed.findIndex(({ cell, miss }) => pieces.has(cell) && miss <= 1);
  const candidates = struck < 0 ? passed : passed.slice(0, struck).filter(({ miss }) => miss <= 1.3 * POINT);
  // The sort is stable, so of points in line the nearer wins.
  return (candidates.sort((a, b) => a.miss - b.miss)[0] ?? passed[struck])?.cell ?? null;
}
