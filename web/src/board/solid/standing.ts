// What stands on the board now. Stones and men are each drawn from this one list.
import type { Cell, Piece, Scene } from "../scene";
import type { Frame } from "./frames";

export interface Standing {
  piece: Piece;
  frame: Frame;
  scale: number;
  /** Whether it is dead, or only the piece that a pick would place. */
  faint: boolean;
}

const SELECTED_SCALE = 1.15;

export function standingIn(
  { pieces, preview, targets, marks, movement, study }: Scene,
  hovered: Cell | null,
  frames: readonly Frame[],
  scaleOf: (cell: Cell) => number,
): Standing[] {
  const stand = (cell: Cell, piece: Piece, faint: boolean): Standing[] => {
    const frame = frames[cell];
    const scale = faint ? 1 : scaleOf(cell) * (cell === movement?.selected ? SELECTED_SCALE : 1);
    return frame ? [{ piece, frame, scale, faint }] : [];
  };
  const offered = [...new Set([hovered ?? -1, ...marks.pending])].filter(
    (cell) => targets.has(cell) && !pieces.has(cell),
  );
  return [
    ...[...pieces].flatMap(([cell, piece]) => stand(cell, piece, study?.dead.has(cell) ?? false)),
    ...offered.flatMap((cell) => (preview ? stand(cell, preview, true) : [])),
  ];
}
