// What the board is told. It is only ever rearranged from a view or its frames: nothing here knows a rule.
import type { Flight, Frame, Event as Hit, Mark, Piece, Point, View } from "../../../wire/minpentai";

export type Kind = Piece["kind"];
export type Heading = Flight["heading"];
export type Field = Pick<View, "width" | "height" | "wrap" | "rocks" | "seats">;

export interface Scene {
  field: Field;
  step: number;
  standing: readonly Piece[];
  gliders: readonly Flight[];
  marks: readonly Mark[];
  sight: readonly string[];
  out: readonly number[];
  /** What happened in the step that led here. */
  hits: readonly Hit[];
  /** Set on a run's first scene, in which the placements have just appeared. */
  opensRun: boolean;
}

export function same(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function keyOf({ x, y }: Point): string {
  return `${x},${y}`;
}

export function squaresOf({ width, height }: { width: number; height: number }): Point[] {
  return Array.from({ length: width * height }, (_, i) => ({ x: i % width, y: Math.floor(i / width) }));
}

export function isLit({ sight }: Scene, { x, y }: Point): boolean {
  return sight[y]?.[x] === "1";
}

export function sceneOf(view: View): Scene {
  return {
    field: view,
    step: view.step,
    standing: view.pieces.filter(({ heading }) => !heading),
    gliders: view.pieces.flatMap(({ seat, x, y, heading }) => (heading ? { seat, x, y, heading, from: { x, y } } : [])),
    marks: view.marks,
    sight: view.sight,
    out: view.out,
    hits: [],
    opensRun: false,
  };
}

/** A scene for each frame of one run. A frame leaves out what has not changed. */
export function scenesOf(view: View, frames: readonly Frame[]): Scene[] {
  let last = sceneOf(view);
  return frames.map((frame, i) => {
    last = {
      field: view,
      step: frame.step,
      standing: frame.standing ?? last.standing,
      gliders: frame.gliders,
      marks: frame.marks ?? last.marks,
      sight: frame.sight ?? last.sight,
      out: frame.out ?? last.out,
      hits: frame.events ?? [],
      opensRun: i === 0,
    };
    return last;
  });
}

/** The towers that were seen to fall in a series of scenes. */
export function fallenIn(scenes: readonly Scene[]): Piece[] {
  return scenes.flatMap(({ hits }, i) =>
    hits.flatMap((hit) => (hit.kind === "destroy" && scenes[i - 1]?.standing.find((piece) => same(piece, hit))) || []),
  );
}

/** A seat's towers, seen or remembered. */
export function towersOf({ standing, marks }: Scene, seat: number): number {
  return [...standing.filter(({ kind }) => kind === "tower"), ...marks].filter((tower) => tower.seat === seat).length;
}
