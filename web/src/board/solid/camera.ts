// Where the camera is: a pure function of a pose, the shape and the box. It needs no browser.
import { MathUtils, Matrix4, PerspectiveCamera, Quaternion, Ray, Vector2, Vector3 } from "three";
import type { Chart } from "./chart";

/** The camera always looks at the middle of the shape. Zoom and pan crop its picture, so it never enters the shape. */
export interface Pose {
  turn: Quaternion;
  /** At 1 the shape just fits. */
  zoom: number;
  /** The middle of the crop, where the whole picture runs from -1 to 1, with y up. */
  pan: Vector2;
}

/** A canvas's size in CSS pixels. */
export interface Box {
  width: number;
  height: number;
}

/** The camera's distance from the middle of the shape, in its radii. */
export const EYE_DISTANCE = 4.5;

const MAX_ZOOM = 6;

/** Room round the shape for its stones and their marks, in its radii. */
const MARGIN = 0.075;

export function homePose({ homes: [near, far] }: Chart, flipped = false): Pose {
  const { eye, up } = flipped ? far : near;
  return wholeView(turnToward(new Vector3(...eye), new Vector3(...up)));
}

export function wholeView(turn: Quaternion): Pose {
  return { turn, zoom: 1, pan: new Vector2() };
}

/** The turn that looks from a direction. */
export function turnToward(direction: Vector3, up: Vector3): Quaternion {
  return new Quaternion().setFromRotationMatrix(new Matrix4().lookAt(direction, new Vector3(), up));
}

/** Rolls the shape rightward and downward by angles about the screen's axes, so there are no poles to stop at. */
export function orbited(pose: Pose, right: number, down: number): Pose {
  const roll = new Quaternion().setFromAxisAngle(new Vector3(-down, -right, 0).normalize(), Math.hypot(right, down));
  return { ...pose, turn: pose.turn.clone().multiply(roll).normalize() };
}

/** Zooms, keeping still the point `about`, given from -1 to 1 across the box. */
export function zoomed(pose: Pose, factor: number, about = new Vector2()): Pose {
  const zoom = MathUtils.clamp(pose.zoom * factor, 1, MAX_ZOOM);
  return panned({ ...pose, zoom }, about.clone().multiplyScalar(1 - zoom / pose.zoom));
}

/** Slides the picture by a shift given from -1 to 1 across the box, as far as its border. */
export function panned(pose: Pose, shift: Vector2): Pose {
  const limit = 1 - 1 / pose.zoom;
  const pan = pose.pan.clone().addScaledVector(shift, -1 / pose.zoom);
  return { ...pose, pan: pan.clampScalar(-limit, limit) };
}

export function between(from: Pose, to: Pose, share: number): Pose {
  return {
    turn: from.turn.clone().slerp(to.turn, share),
    zoom: MathUtils.lerp(from.zoom, to.zoom, share),
    pan: from.pan.clone().lerp(to.pan, share),
  };
}

/** The camera whose uncropped picture just holds the shape. */
export function cameraFor(chart: Pick<Chart, "outline">, pose: Pose, { width, height }: Box): PerspectiveCamera {
  const aspect = width / height;
  const toView = pose.turn.clone().invert();
  const seen = new Vector3();
  let slope = 0;
  for (const point of chart.outline) {
    seen.copy(point).applyQuaternion(toView);
    const reach = Math.max((Math.abs(seen.x) + MARGIN) / aspect, Math.abs(seen.y) + MARGIN);
    slope = Math.max(slope, reach / (EYE_DISTANCE - seen.z));
  }
  const fieldOfView = MathUtils.radToDeg(2 * Math.atan(slope));
  const camera = new PerspectiveCamera(fieldOfView, aspect, EYE_DISTANCE - 1.6, EYE_DISTANCE + 1.6);
  const crop = 1 / pose.zoom;
  const left = (1 + pose.pan.x - crop) / 2;
  const top = (1 - pose.pan.y - crop) / 2;
  camera.setViewOffset(width, height, left * width, top * height, crop * width, crop * height);
  camera.quaternion.copy(pose.turn);
  camera.position.set(0, 0, EYE_DISTANCE).applyQuaternion(pose.turn);
  camera.updateMatrixWorld();
  return camera;
}

/** Where a point in space is seen, from -1 to 1 across the box, with y up. */
export function spotOf(camera: PerspectiveCamera, point: Vector3): Vector2 {
  const { x, y } = point.clone().project(camera);
  return new Vector2(x, y);
}

/** The ray through a spot: the inverse of `spotOf`. */
export function rayThrough(camera: PerspectiveCamera, spot: Vector2): Ray {
  return new Ray(camera.position.clone()).lookAt(new Vector3(spot.x, spot.y, 0).unproject(camera));
}
