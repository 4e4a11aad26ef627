import { signal } from "@preact/signals";
import type { Cell } from "../scene";

/** How far a pointer may stray, in pixels, and still be tapping. */
export const TAP_SLACK = 9;

/** Whether a piece is being dragged. */
export const carrying = signal(false);

/** Where a drag has just put a man, who therefore need not glide there. */
export const droppedOn = signal<Cell | null>(null);

export function deviceOf({ pointerType }: PointerEvent): "mouse" | "touch" {
  return pointerType === "touch" ? "touch" : "mouse";
}
