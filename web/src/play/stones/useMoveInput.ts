import { useState } from "preact/hooks";
import type { Cell, PickedBy, Scene } from "../../board/scene";
import type { Layout } from "../../wire/diagram";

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
export function useMoveInput(scene: Scene, layout: Layout, open: boolean, play: (action: string) => void): MoveInput {
  const [tap, setTap] = useState<{ cell: Cell; on: Scene["pieces"] } | null>(null);
  const pending = open && tap?.on === scene.pieces ? tap.cell : null;
  return {
    scene: open
      ? { ...scene, marks: { ...scene.marks, pending: pending === null ? [] : [pending] } }
      : { ...scene, targets: new Set(), preview: null },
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
      // A keyboard's pick goes to the rules even on a taken point, so that its user hears why not.
      if (open && name && !needsConfirming && (target || by === "keyboard")) play(name);
    },
  };
}
