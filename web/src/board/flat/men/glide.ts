import type { Layout } from "../../../wire/diagram";
import { offsetOf, type Scene } from "../../scene";
import { type Offset, onScreen, step, type Walker } from "../cover";
import { routesOf, type Steps, shortest } from "./routes";

/** The route of the move that has just turned one scene into the next, if one has. An undo or a drop has none. */
export function routeBetween(before: Scene, after: Scene): Steps | undefined {
  const [steps] = shortest(routesOf(after.movement, "last"));
  const [from, to] = [steps?.[0]?.cell, steps?.at(-1)?.cell];
  if (from === undefined || to === undefined) return undefined;
  const mover = before.pieces.get(from);
  return mover && !after.pieces.has(from) && after.pieces.get(to)?.owner === mover.owner ? steps : undefined;
}

/** Where on the screen a route began, counted from a spot where it ends. Past a seam, that is among the ghosts. */
export function startOf(layout: Layout, steps: Steps, end: Walker): Offset {
  const start = { x: 0, y: 0 };
  let at: Walker | null = end;
  for (const { from } of [...steps].reverse()) {
    if (!at || from === null) break;
    const [dx, dy] = offsetOf(onScreen(at, from));
    start.x += dx;
    start.y += dy;
    at = step(layout, at, from);
  }
  return start;
}
