import type { Cell, Scene } from "../scene";

function changed(before: readonly Cell[], after: readonly Cell[]): readonly Cell[] {
  return after.some((cell) => !before.includes(cell)) ? after : [];
}

/** The cell that a change of scene is about: where a hint starts, the last move ends or a man was chosen. */
export function newsIn(before: Scene, after: Scene): Cell | undefined {
  const selected = after.movement?.selected ?? undefined;
  return (
    changed(before.marks.hint, after.marks.hint)[0] ??
    changed(before.marks.last, after.marks.last).at(-1) ??
    (selected === before.movement?.selected ? undefined : selected)
  );
}

/** The cell to show first. A few stones of Go, as in a lesson, may all lie behind the shape. */
export function openingOf({ study, marks, pieces }: Scene): Cell | undefined {
  return study && (marks.last[0] ?? pieces.keys().next().value);
}
