import { useState } from "preact/hooks";
import type { Cell, PickedBy, Scene } from "../../board/scene";
import type { GridBoardProps } from "../grid-game";

export interface MoveInput {
  /** The scene as the views should draw it. */
  scene: Scene;
  onPick: (cell: Cell, by: PickedBy) => void;
  /** The action that a tap has chosen and a second tap, or a button, will confirm. */
  pending: string | null;
  confirm: () => void;
  cancel: () => void;
}

/** Turns picks into actions. A finger covers several points, so its pick must be confirmed. */
export function useMoveInput(
  scene: Scene,
  board: Pick<GridBoardProps, "layout" | "open" | "hint" | "sent" | "onMove">,
): MoveInput {
  const { layout, open, onMove } = board;
  const [tap, setTap] = useState<{ cell: Cell; on: Scene["pieces"] } | null>(null);
  const pending = open && tap?.on === scene.pieces ? tap.cell : null;
  const cellsNamed = (name: string | null | undefined) =>
    [layout.names.indexOf(name ?? "")].filter((cell) => cell >= 0);

  function shown(): Scene {
    const marks = { ...scene.marks, hint: cellsNamed(board.hint) };
    // A move shows faintly until it is confirmed.
    const sent = cellsNamed(board.sent).filter((cell) => scene.targets.has(cell));
    if (sent.length > 0) return { ...scene, targets: new Set(sent), marks: { ...marks, pending: sent } };
    if (!open) return { ...scene, marks, targets: new Set(), preview: null };
    return { ...scene, marks: { ...marks, pending: pending === null ? [] : [pending] } };
  }

  return {
    scene: shown(),
    pending: pending === null ? null : (layout.names[pending] ?? null),
    confirm() {
      if (pending !== null) this.onPick(pending, "touch");
    },
    cancel: () => setTap(null),
    onPick(cell, by) {
      const name = layout.names[cell];
      const target = scene.targets.has(cell);
      const needsConfirming = by === "touch" && cell !== pending;
      setTap(open && target && needsConfirming ? { cell, on: scene.pieces } : null);
      // The rules say why an empty point is forbidden, and to a keyboard's user also that a point is taken.
      const asksWhyNot = !scene.pieces.has(cell) || by === "keyboard";
      if (open && name && (target ? !needsConfirming : asksWhyNot)) onMove(name);
    },
  };
}
