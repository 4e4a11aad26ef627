// Draws a frame of the lab: the board whole, and round it a dimmed rim of the cells that it wraps onto.
import type { Cell, Frame } from "../../../wire/lab";
import type { Inks } from "../paint/inks";
import { colourOf } from "../skin/tiles";

/** The width of the rim, in cells. */
export const RIM = 0.75;

interface Overlays {
  followed: number | null;
  graph: boolean;
}

/** A cell where it is drawn: at home, or moved by the width or height of the board. */
interface Tile {
  index: number;
  cell: Cell;
  path: Path2D;
  x: number;
  y: number;
  atHome: boolean;
}

export class Picture {
  private readonly tiles: Tile[] = [];

  constructor(private readonly frame: Frame) {
    const { width, height, grain, cells } = frame;
    for (let row = -2; row < height + 2; row++) {
      for (let column = -2; column < width + 2; column++) {
        const [homeX, homeY] = [(column + width) % width, (row + height) % height];
        const index = homeY * width + homeX;
        const cell = cells[index];
        if (!cell) continue;
        const [dx, dy] = [column - homeX, row - homeY];
        const [x, y] = [cell.centre[0] / grain + dx, cell.centre[1] / grain + dy];
        this.tiles.push({ index, cell, path: pathOf(cell.outline, grain, dx, dy), x, y, atHome: !dx && !dy });
      }
    }
  }

  /** The cell at a point of the canvas, in its own pixels. */
  cellAt(pen: CanvasRenderingContext2D, x: number, y: number): number | null {
    return this.tiles.find(({ path }) => pen.isPointInPath(path, x, y))?.index ?? null;
  }

  paint(pen: CanvasRenderingContext2D, inks: Inks, { followed, graph }: Overlays): void {
    const { width, height } = this.frame;
    const scale = pen.canvas.width / (width + 2 * RIM);
    pen.resetTransform();
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    pen.setTransform(scale, 0, 0, -scale, RIM * scale, (height + RIM) * scale);
    pen.lineJoin = pen.lineCap = "round";
    const home = this.tiles.filter((tile) => tile.atHome);
    const rim = this.tiles.filter((tile) => !tile.atHome);
    this.lay(pen, inks, rim, 0.3);
    this.lay(pen, inks, home, 1);
    if (followed !== null) this.follow(pen, inks, followed);
    for (const { cell, path } of home) if (cell.tangled) stroke(pen, path, inks.joint, 0.06);
    this.shrinking(pen, inks);
    if (graph) this.link(pen, inks, home);
  }

  private lay(pen: CanvasRenderingContext2D, inks: Inks, tiles: Tile[], opacity: number): void {
    pen.globalAlpha = opacity;
    for (const { index, path } of tiles) {
      pen.fillStyle = inks[colourOf(index % this.frame.width, Math.floor(index / this.frame.width))];
      pen.fill(path);
    }
    for (const { path } of tiles) stroke(pen, path, inks.wall, 0.035);
    pen.globalAlpha = 1;
  }

  private follow(pen: CanvasRenderingContext2D, inks: Inks, followed: number): void {
    const neighbours = this.frame.cells[followed]?.neighbours ?? [];
    pen.fillStyle = inks.snake;
    for (const { index, path, atHome } of this.tiles) {
      if (index !== followed && !neighbours.includes(index)) continue;
      pen.globalAlpha = (index === followed ? 1 : 0.35) * (atHome ? 1 : 0.5);
      pen.fill(path);
      stroke(pen, path, inks.wall, 0.035);
    }
    pen.globalAlpha = 1;
  }

  private shrinking(pen: CanvasRenderingContext2D, inks: Inks): void {
    for (const ends of this.frame.shrinking) {
      stroke(pen, pathOf(ends, this.frame.grain, 0, 0), inks.closing, 0.09);
    }
  }

  /** Joins each tile to its neighbours, the short way round. */
  private link(pen: CanvasRenderingContext2D, inks: Inks, tiles: Tile[]): void {
    const { width, height, grain, cells } = this.frame;
    const near = (to: number, from: number, period: number) => to - period * Math.round((to - from) / period);
    const [links, nodes] = [new Path2D(), new Path2D()];
    for (const { cell, x, y } of tiles) {
      for (const [toX, toY] of cell.neighbours.flatMap((index) => (cells[index] ? [cells[index].centre] : []))) {
        links.moveTo(x, y);
        links.lineTo(near(toX / grain, x, width), near(toY / grain, y, height));
      }
      nodes.moveTo(x, y);
      nodes.arc(x, y, 0.075, 0, 2 * Math.PI);
    }
    stroke(pen, links, inks.ghost, 0.025);
    stroke(pen, nodes, inks.wall, 0.04);
    pen.fillStyle = inks.ghost;
    pen.fill(nodes);
  }
}

function pathOf(points: readonly number[], grain: number, dx: number, dy: number): Path2D {
  const path = new Path2D();
  for (let i = 0; i < points.length; i += 2) {
    path.lineTo((points[i] ?? 0) / grain + dx, (points[i + 1] ?? 0) / grain + dy);
  }
  path.closePath();
  return path;
}

function stroke(pen: CanvasRenderingContext2D, path: Path2D, ink: string, thickness: number): void {
  pen.strokeStyle = ink;
  pen.lineWidth = thickness;
  pen.stroke(path);
}
