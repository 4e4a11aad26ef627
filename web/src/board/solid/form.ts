// A board's geometry and the questions asked of it, with nothing that needs a browser.
import { type BufferGeometry, Vector3 } from "three";
import type { Layout } from "../../wire/diagram";
import type { Cell } from "../scene";
import { type Patch, type Shape, shapeOf } from "../shapes/shapes";
import { type Box, cameraFor, EYE_DISTANCE, type Pose, panned, spotOf, turnToward } from "./camera";
import { type Chart, chartOf } from "./chart";
import { type Frame, framesOf } from "./frames";
import { laidOn } from "./lie";
import { meshOf } from "./mesh";
import { Picker } from "./picking";

export interface Form {
  layout: Layout;
  chart: Chart;
  frames: readonly Frame[];
  mesh: BufferGeometry;
  picker: Picker;
}

/** Undefined for a surface that has no known shape. */
export function formOf(layout: Layout): Form | undefined {
  const shape = shapeOf(layout.surface);
  return shape && formOn(layout, { ...shape, at: laidOn(shape.at, layout) });
}

/** For a board that has been fitted to its shape, and so already lies the right way. */
export function fittedFormOf(layout: Layout, at: Patch): Form {
  return formOn(layout, { at, home: [0, 0, 1] });
}

function formOn(layout: Layout, shape: Shape): Form {
  const chart = chartOf(layout, shape);
  return formWith(layout, chart, framesOf(chart), meshOf(chart));
}

/** Its picker is made when first asked for, since most forms on the way to a fold last one frame. */
export function formWith(layout: Layout, chart: Chart, frames: readonly Frame[], mesh: BufferGeometry): Form {
  let picker: Picker | undefined;
  return {
    layout,
    chart,
    frames,
    mesh,
    get picker() {
      picker ??= new Picker(mesh, frames, (direction) => direction.clone().setLength(EYE_DISTANCE));
      return picker;
    },
  };
}

/** The CSS pixel at which a cell's point is seen, from the box's top left, or null if it is out of sight. */
export function pixelOf(form: Form, pose: Pose, box: Box, cell: Cell): { x: number; y: number } | null {
  const frame = form.frames[cell];
  const camera = cameraFor(form.chart, pose, box);
  if (!frame || !form.picker.sees(camera.position, cell)) return null;
  const { x, y } = spotOf(camera, frame.centre);
  if (Math.max(Math.abs(x), Math.abs(y)) > 0.98) return null;
  return { x: ((1 + x) / 2) * box.width, y: ((1 - y) / 2) * box.height };
}

/** A pose at the same zoom that shows a cell. One that cannot be seen from outside is faced through the surface. */
export function poseFacing(form: Form, pose: Pose, box: Box, cell: Cell): Pose {
  const frame = form.frames[cell];
  if (!frame) return pose;
  const current = new Vector3(0, 0, 1).applyQuaternion(pose.turn);
  const nearerFace = frame.front.clone().multiplyScalar(frame.front.dot(current) < 0 ? -1 : 1);
  // Stones are the same any way up, so their shape is stood upright. Men are kept the way up that they were.
  const up = new Vector3(0, 1, 0);
  if (form.layout.ground !== "points") up.applyQuaternion(pose.turn);
  const turned = { ...pose, turn: turnToward(form.picker.vantage(cell, current) ?? nearerFace, up) };
  return panned(turned, spotOf(cameraFor(form.chart, turned, box), frame.centre).negate());
}
