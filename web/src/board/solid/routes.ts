// Which cords a scene's routes call for.
import { endOf, longest, routesOf, type Steps } from "../routes";
import type { Cell, Movement, Route } from "../scene";

/** A route to the hovered cell is "aimed". */
export type CordKind = Route["kind"] | "aimed";

/** A long slide is one cord, and not dozens. */
export function pathsOf(movement: Pick<Movement, "routes"> | undefined, kind: CordKind, hovered: Cell | null): Steps[] {
  if (kind === "aimed") return routesOf(movement, "reach").filter((steps) => endOf(steps) === hovered);
  return kind === "reach" ? longest(routesOf(movement, kind)) : routesOf(movement, kind);
}
