// A judged board, as it is drawn and as it is put into words.
import type { Piece, Scene } from "../../../board/scene";
import { pathsOf } from "../gomoku";
import type { Board } from "./bench";
import type { Placing } from "./link";

type Holder = "nobody" | "black" | "white" | "both";

export function holderOf({ lines: [black, white] }: Board): Holder {
  if (black.length > 0) return white.length > 0 ? "both" : "black";
  return white.length > 0 ? "white" : "nobody";
}

export function sceneOf({ points }: Placing, { layout, lines }: Board, preview: Piece | null = null): Scene {
  const stones = ([0, 1] as const).flatMap((owner) =>
    points[owner].map((name) => [layout.names.indexOf(name), { owner }] as const),
  );
  const pieces = new Map(stones);
  return {
    pieces,
    targets: new Set([...layout.names.keys()].filter((cell) => !pieces.has(cell))),
    preview,
    marks: { last: [], pending: [], hint: [] },
    paths: pathsOf(lines.flat(), layout),
  };
}
