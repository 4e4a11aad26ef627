// Paints a board of cells on a canvas. Knows no rules.
import type { Lens } from "./camera";
import { type Cell, clip, forEachLive, type Grid, ORIGIN, type Region, type Size } from "./cells";

export interface Pen {
  /** Its unit is a cell, and its origin the board's. */
  context: CanvasRenderingContext2D;
  /** CSS pixels to a cell. */
  scale: number;
  visible: Region;
  /** The value of a token of shell/tokens.css, such as `critters-cell`. */
  colour: (token: string) => string;
}

/** From this many pixels up a cell is a tile with a gap round it. Below, it is a pixel of a bitmap. */
const TILE_SCALE = 5;

/** Clears a canvas, and returns the pen that draws on it through a lens. */
export function penFor(canvas: HTMLCanvasElement, screen: Size, { y, x, scale }: Lens): Pen | null {
  const context = canvas.getContext("2d");
  if (!context || !(scale > 0)) return null;
  const [width, height] = [Math.round(screen.width * devicePixelRatio), Math.round(screen.height * devicePixelRatio)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  const dots = scale * devicePixelRatio;
  context.setTransform(dots, 0, 0, dots, -x * dots, -y * dots);
  const style = getComputedStyle(canvas);
  return {
    context,
    scale,
    visible: {
      y: Math.floor(y),
      x: Math.floor(x),
      width: Math.ceil(screen.width / scale) + 1,
      height: Math.ceil(screen.height / scale) + 1,
    },
    colour: (token) => style.getPropertyValue(`--${token}`),
  };
}

/** The empty board, ruled when its cells are large enough, within a frame `frame` cells thick. */
export function paintGround(pen: Pen, board: Size, frame = 0): void {
  const { context, colour } = pen;
  context.fillStyle = colour(frame ? "critters-frame" : "critters-ground");
  context.fillRect(0, 0, board.width, board.height);
  context.fillStyle = colour("critters-ground");
  if (frame) context.fillRect(frame, frame, board.width - 2 * frame, board.height - 2 * frame);
  if (pen.scale >= TILE_SCALE) rule(pen, board, 1, 0, colour("critters-line"), 1);
}

/** The lines between the blocks of the tick that leaves a generation. */
export function paintCut(pen: Pen, board: Size, generation: number): void {
  if (pen.scale < TILE_SCALE) return;
  pen.context.globalAlpha = Math.min(1, pen.scale / 24);
  rule(pen, board, 2, generation & 1, pen.colour("critters-cut"), pen.scale < 16 ? 1 : 2);
  pen.context.globalAlpha = 1;
}

function rule(
  { context, scale, visible }: Pen,
  board: Size,
  step: number,
  offset: number,
  colour: string,
  pixels: number,
): void {
  const { y, x, width, height } = clip(visible, board);
  const first = (from: number) => from + ((from + offset) % step);
  const thickness = pixels / scale;
  context.beginPath();
  for (let i = first(y); i <= y + height; i += step) context.rect(x, i - thickness / 2, width, thickness);
  for (let i = first(x); i <= x + width; i += step) context.rect(i - thickness / 2, y, thickness, height);
  context.fillStyle = colour;
  context.fill();
}

/** Paints a grid's live cells in a six-digit hex colour, with its top left at `at`. */
export function paintCells(pen: Pen, grid: Grid, colour: string, at: Cell = ORIGIN): void {
  const { context, scale, visible } = pen;
  const region = clip({ ...visible, y: visible.y - at.y, x: visible.x - at.x }, grid);
  if (region.width === 0 || region.height === 0) return;
  if (scale < TILE_SCALE) {
    context.imageSmoothingEnabled = scale * devicePixelRatio < 2;
    context.drawImage(bitmapOf(grid, region, colour), at.x + region.x, at.y + region.y);
    return;
  }
  context.fillStyle = colour;
  forEachLive(grid, region, (y, x) => paintTile(pen, at.y + y, at.x + x));
}

/** One cell, in the context's fill. It need not lie on the grid. */
export function paintTile({ context, scale }: Pen, y: number, x: number): void {
  if (scale < 14) {
    context.fillRect(x + 0.07, y + 0.07, 0.86, 0.86);
    return;
  }
  context.beginPath();
  context.roundRect(x + 0.09, y + 0.09, 0.82, 0.82, 0.18);
  context.fill();
}

export function paintOutline({ context, scale }: Pen, region: Region, colour: string, dashed = false): void {
  context.strokeStyle = colour;
  context.lineWidth = 2 / scale;
  context.setLineDash(dashed ? [5 / scale, 4 / scale] : []);
  context.strokeRect(region.x, region.y, region.width, region.height);
  context.setLineDash([]);
}

let scratch: HTMLCanvasElement | undefined;

function bitmapOf(grid: Grid, region: Region, colour: string): HTMLCanvasElement {
  const rgb = Number.parseInt(colour.trim().slice(1), 16);
  const [ink = 0] = new Uint32Array(Uint8Array.of(rgb >> 16, rgb >> 8, rgb, 255).buffer);
  const image = new ImageData(region.width, region.height);
  const pixels = new Uint32Array(image.data.buffer);
  forEachLive(grid, region, (y, x) => {
    pixels[(y - region.y) * region.width + x - region.x] = ink;
  });
  scratch ??= document.createElement("canvas");
  Object.assign(scratch, { width: region.width, height: region.height });
  scratch.getContext("2d")?.putImageData(image, 0, 0);
  return scratch;
}
