import { signal } from "@preact/signals";

/** How far a pointer may stray, in pixels, and still be tapping. */
export const TAP_SLACK = 9;

/** Whether a piece is being dragged. */
export const carrying = signal(false);

export function deviceOf({ pointerType }: PointerEvent): "mouse" | "touch" {
  return pointerType === "touch" ? "touch" : "mouse";
}
