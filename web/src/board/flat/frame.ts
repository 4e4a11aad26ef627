import type { Layout } from "../../wire/diagram";
import { gluedAxes, type Offset } from "./cover";

/** The room for a row or column of labels, in cells. */
const LABELS = 0.72;

/** The extent of the flat view, in cells from the window's top left. */
export interface Frame {
  /** How many ghosts show beyond each side. */
  ghosts: Offset;
  /** The window with its ghosts. */
  box: { x: number; y: number; width: number; height: number };
  /** The box with its labels. */
  viewBox: string;
  width: number;
}

export function frameOf(layout: Layout, margin: number): Frame {
  const glued = gluedAxes(layout);
  const ghosts = { x: glued.x ? margin : 0, y: glued.y ? margin : 0 };
  const box = { x: -ghosts.x, y: -ghosts.y, width: layout.width + 2 * ghosts.x, height: layout.height + 2 * ghosts.y };
  const width = box.width + 2 * LABELS;
  return { ghosts, box, width, viewBox: [box.x - LABELS, box.y - LABELS, width, box.height + LABELS + 0.2].join(" ") };
}
