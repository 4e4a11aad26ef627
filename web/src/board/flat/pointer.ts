import { signal } from "@preact/signals";
import type { Cell } from "../scene";

/** How far a pointer may stray, in pixels, and still be tapping. */
export const TAP_SLACK = 9;

/** Whether a piece is being dragged. */
export const carrying = signal(false);

/** Where a drag has just put a man, who therefore need not glide there. */
export const droppedOn = signal<Cell | null>(null);

/** What last pressed on the board or a tray. A click does not say, in every browser. */
export const device = signal<"mouse" | "touch">("mouse");

export function noteDevice({ pointerType }: PointerEvent): void {
  device.value = pointerType === "touch" ? "touch" : "mouse";
}
