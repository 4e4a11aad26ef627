// The board as triangles. Its seams are left unmerged, since the front may become the back across one.
import { BufferGeometry, Float32BufferAttribute } from "three";
import type { Cell } from "../scene";
import { grainAt } from "../shapes/grain";
import { tangentsAt } from "../shapes/shapes";
import type { Chart } from "./chart";
import type { Grid } from "./grid";

/** The fewest quads each way. Every cell has a whole number of them. */
const MIN_QUADS = 104;

function quadsOf({ width, height }: Chart): { across: number; down: number; columns: number; rows: number } {
  const [across, down] = [Math.ceil(MIN_QUADS / width), Math.ceil(MIN_QUADS / height)];
  return { across, down, columns: across * width, rows: down * height };
}

/** `uv` is the point of the diagram, in cells. The triangles are listed cell by cell: see `indicesOf`. */
export function meshOf(chart: Chart): BufferGeometry {
  const { across, down, columns, rows } = quadsOf(chart);
  const positions: number[] = [];
  const normals: number[] = [];
  const points: number[] = [];
  const grains: number[] = [];
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      const position = chart.at(column / columns, row / rows);
      positions.push(...position);
      normals.push(...tangentsAt(chart.at, column / columns, row / rows, 1e-4).front);
      points.push(column / across, row / down);
      grains.push(...grainAt(position));
    }
  }

  const indices: number[] = [];
  for (let cell = 0; cell < chart.width * chart.height; cell++) {
    for (let quad = 0; quad < across * down; quad++) {
      const column = (cell % chart.width) * across + (quad % across);
      const row = Math.floor(cell / chart.width) * down + Math.floor(quad / across);
      const top = row * (columns + 1) + column;
      const bottom = top + columns + 1;
      indices.push(top, bottom, top + 1, top + 1, bottom, bottom + 1);
    }
  }

  return new BufferGeometry()
    .setIndex(indices)
    .setAttribute("position", new Float32BufferAttribute(positions, 3))
    .setAttribute("normal", new Float32BufferAttribute(normals, 3))
    .setAttribute("uv", new Float32BufferAttribute(points, 2))
    .setAttribute("grain", new Float32BufferAttribute(grains, 2));
}

/** The vertices of a chart's mesh. */
export function gridOf(mesh: BufferGeometry, chart: Chart): Grid {
  const { columns, rows } = quadsOf(chart);
  return { columns, rows, points: Float64Array.from(mesh.getAttribute("position").array) };
}

/** The vertex numbers of one cell's triangles, three by three, in a mesh of `cells` cells. */
export function indicesOf(mesh: BufferGeometry, cell: Cell, cells: number): number[] {
  const indices = mesh.index?.array ?? new Uint16Array();
  const each = indices.length / cells;
  return Array.from(indices.subarray(cell * each, (cell + 1) * each));
}
