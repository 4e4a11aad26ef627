// Which part of a board a canvas shows. Needs no browser.
import type { Cell, Size } from "./cells";

/** The point of the board at the middle of the screen, and how many times the board's fitted size it is shown. */
export interface Camera extends Cell {
  zoom: number;
}

/** The point of the board at the screen's top left, and the pixels to a cell. */
export interface Lens extends Cell {
  scale: number;
}

const LARGEST_CELL = 56;

export function whole({ width, height }: Size): Camera {
  return { y: height / 2, x: width / 2, zoom: 1 };
}

function fitted(board: Size, screen: Size): number {
  return Math.min(screen.width / board.width, screen.height / board.height);
}

export function lensOf(camera: Camera, board: Size, screen: Size): Lens {
  const scale = fitted(board, screen) * camera.zoom;
  return { y: camera.y - screen.height / 2 / scale, x: camera.x - screen.width / 2 / scale, scale };
}

export function pointAt(lens: Lens, pixel: Cell): Cell {
  return { y: lens.y + pixel.y / lens.scale, x: lens.x + pixel.x / lens.scale };
}

function limitZoom(zoom: number, board: Size, screen: Size): number {
  return Math.max(1, Math.min(zoom, LARGEST_CELL / fitted(board, screen)));
}

/** The nearest camera that leaves no more of the screen empty than it must. */
export function confine(camera: Camera, board: Size, screen: Size): Camera {
  const zoom = limitZoom(camera.zoom, board, screen);
  const along = (centre: number, cells: number, pixels: number) => {
    const half = Math.min(cells, pixels / (fitted(board, screen) * zoom)) / 2;
    return Math.max(half, Math.min(centre, cells - half));
  };
  return { y: along(camera.y, board.height, screen.height), x: along(camera.x, board.width, screen.width), zoom };
}

/** Zooms by `factor`, and brings the point that was at the pixel `from` to the pixel `to`. */
export function carry(camera: Camera, board: Size, screen: Size, from: Cell, to: Cell, factor: number): Camera {
  const held = pointAt(lensOf(camera, board, screen), from);
  const zoom = limitZoom(camera.zoom * factor, board, screen);
  const scale = fitted(board, screen) * zoom;
  const centre = { y: held.y + (screen.height / 2 - to.y) / scale, x: held.x + (screen.width / 2 - to.x) / scale };
  return confine({ ...centre, zoom }, board, screen);
}
