// Cuts the window into charts, and places them in the picture. One unit is one cell.
import type { Layout } from "../../wire/diagram";
import { gluedAxes, type Offset, type Spot } from "./cover";

export interface Size {
  width: number;
  height: number;
}

export type Box = Offset & Size;

/** A band of the window's rows, drawn with ghosts of its own. Its boxes count from the window's top left. */
export interface Chart {
  own: Box;
  /** Its own cells with the ghosts that show. */
  box: Box;
  /** How far it is moved to its place in the picture. */
  at: Offset;
}

export interface Plan {
  /** How many charts the window is cut into. */
  charts: number;
  /** How many of them stand side by side, if not all. */
  across?: number;
  /** How many ghosts show past a seam along each axis. */
  ghosts: Offset;
  /** The room for labels above and to the left of a chart. */
  labels: number;
  fontSize: number;
  /** The room to the right of the last chart and below it. */
  spare: Offset;
}

export interface Frame extends Size {
  plan: Plan;
  charts: Chart[];
  viewBox: string;
}

export function frameOf(layout: Layout, plan: Plan): Frame {
  const glued = gluedAxes(layout);
  const [x, y] = [glued.x ? plan.ghosts.x : 0, glued.y || plan.charts > 1 ? plan.ghosts.y : 0];
  const rows = layout.height / plan.charts;
  const size = { width: layout.width + 2 * x, height: rows + 2 * y };
  const { across = plan.charts } = plan;
  const pitch = { x: size.width + 1.5 * plan.labels, y: size.height + 1.5 * plan.labels };
  const charts = Array.from({ length: plan.charts }, (_, i) => ({
    own: { x: 0, y: i * rows, width: layout.width, height: rows },
    box: { x: -x, y: i * rows - y, ...size },
    at: { x: (i % across) * pitch.x, y: Math.floor(i / across) * pitch.y - i * rows },
  }));
  const width = plan.labels + (across - 1) * pitch.x + size.width + plan.spare.x;
  const height = plan.labels + (Math.ceil(plan.charts / across) - 1) * pitch.y + size.height + plan.spare.y;
  return { plan, charts, width, height, viewBox: [-x - plan.labels, -y - plan.labels, width, height].join(" ") };
}

/** How many pixels across a plan makes a cell, in a pane of so many. */
export function cellSize(layout: Layout, plan: Plan, pane: Size): number {
  const { width, height } = frameOf(layout, plan);
  return Math.min(pane.width / width, pane.height / height);
}

/** In pixels. Labels do not grow with the cells beyond it. */
const LARGEST_FONT = 15;

/** The frame of a plan in a pane of so many pixels. */
export function frameIn(layout: Layout, plan: Plan, pane: Size): Frame {
  const { labels, fontSize, spare } = plan;
  const shrink = Math.min(LARGEST_FONT / (fontSize * cellSize(layout, plan, pane)), 1);
  return frameOf(layout, {
    ...plan,
    labels: shrink * labels,
    fontSize: shrink * fontSize,
    spare: { ...spare, x: shrink * spare.x },
  });
}

/** Whether a cell lies in a box, or at most `slack` cells outside it. */
export function within(box: Box, { x, y }: Offset, slack = 0): boolean {
  return x >= box.x - slack && y >= box.y - slack && x < box.x + box.width + slack && y < box.y + box.height + slack;
}

/** The window's spots as a chart has them, with one more ghost than shows, to fill the gap that a drag opens. */
export function spotsOn({ own, box }: Chart, spots: readonly Spot[]): Spot[] {
  const index = own.y / own.height;
  return spots
    .filter((spot) => within(box, spot, 1) && (spot.chart ?? index) === index)
    .map((spot) => ({ ...spot, ghost: !within(own, spot) }));
}

/** How many ghosts to unroll, so that every chart has its spots. */
export function depthOf({ plan }: Frame): number {
  return Math.max(plan.ghosts.x, plan.ghosts.y) + 1;
}
