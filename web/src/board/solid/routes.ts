// Which cords a scene's routes call for.
import type { Cell, PathStep, Route } from "../scene";

/** A route to the hovered cell is "aimed". */
export type CordKind = Route["kind"] | "aimed";

type Path = readonly PathStep[];

/** Leaves out each path that is only the beginning of another, so that a long slide is one cord and not dozens. */
function longest(paths: readonly Path[]): Path[] {
  const begins = (short: Path, long: Path): boolean =>
    short.length < long.length && short.every(({ cell, from }, i) => cell === long[i]?.cell && from === long[i].from);
  return paths.filter((path) => !paths.some((other) => begins(path, other)));
}

export function pathsOf(routes: readonly Route[], kind: CordKind, hovered: Cell | null): Path[] {
  const paths = routes.filter((route) => route.kind === (kind === "aimed" ? "reach" : kind)).map(({ steps }) => steps);
  if (kind === "aimed") return paths.filter((path) => path.at(-1)?.cell === hovered);
  return kind === "reach" ? longest(paths) : paths;
}
