// A board cut into quads and sewn up along its seams, so that the net is as closed as the board.
import type { Layout } from "../../../wire/diagram";
import type { Cell, Direction } from "../../scene";
import type { Waist } from "./sketch";

/** What the shape needs of a layout. */
export type Gluing = Pick<Layout, "width" | "height" | "next">;

const RIGHT: Direction = 2;
const DOWN: Direction = 4;

/** Top left, bottom left, bottom right, top right. */
export type Quad<Vertex> = readonly [Vertex, Vertex, Vertex, Vertex];

export interface Net<Vertex> {
  columns: number;
  rows: number;
  /** Each vertex once. */
  vertices: Vertex[];
  /** Row by row from the top left of the diagram. */
  quads: Quad<Vertex>[];
}

function stepFrom({ next }: Gluing, cell: Cell, direction: Direction): Cell {
  return next[8 * cell + direction] ?? cell;
}

export function waistOf(gluing: Gluing): Waist {
  const { width, height } = gluing;
  const crosses = (row: number): boolean => stepFrom(gluing, (row + 1) * width - 1, RIGHT) !== row * width;
  const crossing = Array.from({ length: height / 2 }, (_, row) => row).filter(crosses);
  return { half: height / 2, first: crossing[0] ?? 0, count: crossing.length };
}

/** Cuts each cell into `cuts` quads each way. `vertexAt` is asked once for each vertex, at one of its places. */
export function netOf<Vertex>(gluing: Gluing, cuts: number, vertexAt: (u: number, v: number) => Vertex): Net<Vertex> {
  const columns = cuts * gluing.width;
  const rows = cuts * gluing.height;
  const stride = columns + 1;
  const cornerOf = (cell: Cell): number => cuts * (Math.floor(cell / gluing.width) * stride + (cell % gluing.width));

  // Points are merged by the step table and never by distance, since the sketch brings strangers close.
  const mergedInto = new Map<number, number>();
  const rootOf = (point: number): number => {
    const other = mergedInto.get(point);
    return other === undefined ? point : rootOf(other);
  };
  const merge = (a: number, b: number): void => {
    if (rootOf(a) !== rootOf(b)) mergedInto.set(rootOf(a), rootOf(b));
  };
  for (let cell = 0; cell < gluing.width * gluing.height; cell++) {
    for (let i = 0; i <= cuts; i++) {
      merge(cornerOf(cell) + cuts + i * stride, cornerOf(stepFrom(gluing, cell, RIGHT)) + i * stride);
      merge(cornerOf(cell) + cuts * stride + i, cornerOf(stepFrom(gluing, cell, DOWN)) + i);
    }
  }

  const vertices = new Map<number, Vertex>();
  const at = (point: number): Vertex => {
    const root = rootOf(point);
    const vertex = vertices.get(root) ?? vertexAt((root % stride) / columns, Math.floor(root / stride) / rows);
    vertices.set(root, vertex);
    return vertex;
  };
  const quads = Array.from({ length: columns * rows }, (_, quad): Quad<Vertex> => {
    const point = Math.floor(quad / columns) * stride + (quad % columns);
    return [at(point), at(point + stride), at(point + stride + 1), at(point + 1)];
  });
  return { columns, rows, vertices: [...vertices.values()], quads };
}
