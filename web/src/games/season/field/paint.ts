// Paints a season's sites and what moves among them.
import type { Bell } from "../../../wire/season";
import type { Cell, Grid } from "../../critters/board/cells";
import { type Pen, paintCells } from "../../critters/board/paint";
import { CRACK, FREE, inkOf, PLATES, RUIN } from "../art/marks";
import { weightText } from "../sitting";
import { cellOf, middlesOf, type Site } from "./sites";

/** From this many pixels a cell there is room to write beside a sigil. */
const LABEL_SCALE = 4;
/** How far a mark reaches from the middle of its site, in cells. */
const MARK_RADIUS = 5;

const shapes = new Map<string, Path2D>();

/** One path with a shape at each place, since hundreds of small fills are slow. */
function scatter(shape: string, places: Cell[]): Path2D {
  const one = shapes.get(shape) ?? new Path2D(shape);
  shapes.set(shape, one);
  const all = new Path2D();
  for (const { y, x } of places) all.addPath(one, { e: x, f: y });
  return all;
}

function outline({ context, scale, colour }: Pen, path: Path2D, token: string, cells: number, pixels = 1): void {
  context.strokeStyle = colour(token);
  context.lineWidth = Math.max(cells, pixels / scale);
  context.lineCap = "round";
  context.lineJoin = "round";
  context.stroke(path);
}

function faded({ context }: Pen, alpha: number, paint: () => void): void {
  context.globalAlpha = alpha;
  paint();
  context.globalAlpha = 1;
}

function fill({ context, colour }: Pen, path: Path2D, token: string): void {
  context.fillStyle = colour(token);
  context.fill(path);
}

function inSight({ visible }: Pen, { y, x }: Cell): boolean {
  const within = (at: number, from: number, length: number) =>
    at > from - MARK_RADIUS && at < from + length + MARK_RADIUS;
  return within(y, visible.y, visible.height) && within(x, visible.x, visible.width);
}

/** What lies under the cells: free sites, owners' plates and ruins. */
export function paintSites(pen: Pen, sites: Site[]): void {
  const free: Cell[] = [];
  const ruins = { own: [] as Cell[], ruin: [] as Cell[] };
  const plates = new Map<string, { shape: string; places: Cell[] }>();
  for (const { middle, sigil } of sites) {
    if (!inSight(pen, middle)) continue;
    if (!sigil) free.push(middle);
    else if (sigil.condition === "ruin") ruins[sigil.owner === "own" ? "own" : "ruin"].push(middle);
    else {
      const ink = inkOf(sigil.owner, sigil.player);
      if (!plates.has(ink)) plates.set(ink, { shape: PLATES[sigil.owner], places: [] });
      plates.get(ink)?.places.push(middle);
    }
  }
  fill(pen, scatter(FREE, free), "season-free");
  outline(pen, scatter(RUIN, ruins.ruin), "season-ruin", 0.5);
  outline(pen, scatter(RUIN, ruins.own), "season-own", 0.8, 2);
  for (const [ink, { shape, places }] of plates) {
    const path = scatter(shape, places);
    faded(pen, shape === PLATES.simulated ? 0.14 : 0.3, () => fill(pen, path, ink));
    outline(pen, path, ink, 0.25, shape === PLATES.simulated ? 0.7 : 1.3);
  }
}

/** The reader's sigil, as it would stand on a free site. */
export function paintProspect(pen: Pen, middle: Cell): void {
  faded(pen, 0.75, () => outline(pen, scatter(PLATES.own, [middle]), "season-own", 0.2));
}

/** What lies over the cells: cracks, and the weight that each sigil has captured. */
export function paintScars(pen: Pen, sites: Site[]): void {
  const { context, scale, colour } = pen;
  const cracked = sites.filter(({ sigil }) => sigil?.condition === "cracked").map(({ middle }) => middle);
  outline(pen, scatter(CRACK, cracked), "season-harm", 0.45, 1.6);
  if (scale < LABEL_SCALE) return;
  for (const { middle, sigil } of sites) {
    if (!sigil?.captured || sigil.condition === "ruin" || !inSight(pen, middle)) continue;
    context.save();
    context.translate(middle.x + 3.7, middle.y - 3.2);
    context.scale(1 / scale, 1 / scale);
    context.font = `600 12px ${colour("font-text")}`;
    context.fillStyle = colour("ink");
    context.fillText(`+${weightText(sigil.captured)}`, 0, 0);
    context.restore();
  }
}

/** A wash of colour over some cells, without the gaps between tiles. */
export function paintWash(pen: Pen, grid: Grid, token: string, alpha: number): void {
  faded(pen, alpha, () => paintCells({ ...pen, scale: Math.min(pen.scale, 4) }, grid, pen.colour(token)));
}

/** Cells by their indices. */
export function paintSparks(pen: Pen, cells: number[], token: string, alpha = 1): void {
  const path = new Path2D();
  for (const { y, x } of cells.map(cellOf)) path.rect(x, y, 1, 1);
  faded(pen, alpha, () => fill(pen, path, token));
}

export function paintRings(pen: Pen, middles: Cell[], token: string, radius: number, dashed = false): void {
  const path = new Path2D();
  for (const { y, x } of middles) {
    path.moveTo(x + radius, y);
    path.arc(x, y, radius, 0, 2 * Math.PI);
  }
  pen.context.setLineDash(dashed ? [1.2, 1.8] : []);
  outline(pen, path, token, 0, 2);
  pen.context.setLineDash([]);
}

/** Four corners round what is chosen, large enough to find on the whole board. */
export function paintBrackets(pen: Pen, { y, x }: Cell, radius: number): void {
  const reach = Math.max(radius, 12 / pen.scale);
  const path = new Path2D();
  for (const dy of [-reach, reach])
    for (const dx of [-reach, reach]) {
      path.moveTo(x + dx, y + dy / 2);
      path.lineTo(x + dx, y + dy);
      path.lineTo(x + dx / 2, y + dy);
    }
  outline(pen, path, "ink", 0, 2);
}

/** Rings spread from what cracked or fell, and captured weight flies to its heir, as `progress` goes from 0 to 1. */
export function paintVerdict(pen: Pen, sites: Site[], { cracked, falls }: Bell, progress: number): void {
  const struck = middlesOf(sites, [...cracked, ...falls.map(({ site }) => site)]);
  faded(pen, 1 - progress, () => paintRings(pen, struck, "season-harm", 4 + 10 * progress));
  for (const { site, heir } of falls) {
    const [from, to] = middlesOf(sites, [site, heir]);
    if (!from || !to) continue;
    const at = { y: from.y + (to.y - from.y) * progress, x: from.x + (to.x - from.x) * progress };
    faded(pen, 0.5, () => outline(pen, new Path2D(`M${from.x} ${from.y}L${at.x} ${at.y}`), "season-own", 0, 1.5));
    paintRings(pen, [at], "season-own", 0.8);
  }
}
