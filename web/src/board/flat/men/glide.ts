import type { Layout } from "../../../wire/diagram";
import { routesOf, shortest } from "../../routes";
import { type Cell, type Direction, offsetOf, type Scene } from "../../scene";
import { DOWN, type Offset, onScreen, RIGHT, step, type Walker } from "../cover";

/** Where the man that moved last stands. */
export function arrivalOf({ marks, pieces }: Scene): Cell | undefined {
  return marks.last.find((cell) => pieces.has(cell));
}

/** Where it came from, if that move is what turned one scene into the next. An undo or a drop leaves no such cell. */
export function departureOf(before: Scene, after: Scene): Cell | undefined {
  const owner = after.pieces.get(arrivalOf(after) ?? -1)?.owner;
  if (owner === undefined) return undefined;
  return after.marks.last.find((cell) => before.pieces.get(cell)?.owner === owner && !after.pieces.has(cell));
}

/** Where on the screen the last move began, counted from a spot where it ended. Past a seam, that is among the ghosts. */
export function startOf(layout: Layout, scene: Scene, departure: Cell, end: Walker): Offset {
  const start = { x: 0, y: 0 };
  const go = (at: Walker, direction: Direction, count: number) => {
    const [dx, dy] = offsetOf(onScreen(at, direction));
    start.x += count * dx;
    start.y += count * dy;
  };
  const [route] = shortest(routesOf(scene.movement, "last"));
  if (!route) {
    // A move that needs no route drawn stays inside the diagram.
    go(end, RIGHT, (departure % layout.width) - (end.cell % layout.width));
    go(end, DOWN, Math.floor(departure / layout.width) - Math.floor(end.cell / layout.width));
    return start;
  }
  let at: Walker | null = end;
  for (const { from } of [...route].reverse()) {
    if (!at || from === null) break;
    go(at, from, 1);
    at = step(layout, at, from);
  }
  return start;
}
