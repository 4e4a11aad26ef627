// Pointers, the wheel and keys, turned into what the user means by them.
import { Vector2 } from "three";
import { isChord } from "../../ui/useKeyDown";
import { carrying } from "../flat/pointer";
import type { PickedBy } from "../scene";

/** Spots and shifts run from -1 to 1 across the element, with y up. Angles are in radians. */
export interface Intents {
  orbit(right: number, down: number): void;
  zoom(factor: number, about?: Vector2): void;
  pan(shift: Vector2): void;
  /** Null when the mouse leaves or starts to drag. */
  point(spot: Vector2 | null): void;
  tap(spot: Vector2, by: PickedBy): void;
  /** Says whether any pointer is now down. */
  hold(held: boolean): void;
}

/** How far, in CSS pixels, a press may wander and still be a tap. */
const SLOP = { mouse: 4, touch: 10 };
const KEY_ANGLE = Math.PI / 12;
const KEY_ZOOM = 1.25;

const KEYS: Readonly<Record<string, (intents: Intents) => void>> = {
  ArrowLeft: (intents) => intents.orbit(-KEY_ANGLE, 0),
  ArrowRight: (intents) => intents.orbit(KEY_ANGLE, 0),
  ArrowUp: (intents) => intents.orbit(0, -KEY_ANGLE),
  ArrowDown: (intents) => intents.orbit(0, KEY_ANGLE),
  "+": (intents) => intents.zoom(KEY_ZOOM),
  "=": (intents) => intents.zoom(KEY_ZOOM),
  "-": (intents) => intents.zoom(1 / KEY_ZOOM),
};

/** Listens to an element until the signal aborts. */
export function listen(element: HTMLElement, intents: Intents, signal: AbortSignal): void {
  /** Where each pointer that is down was last acted on. */
  const presses = new Map<number, Vector2>();
  let dragging = false;

  const on = <K extends keyof HTMLElementEventMap>(type: K, handle: (event: HTMLElementEventMap[K]) => void): void =>
    element.addEventListener(type, handle, { signal, passive: false });
  const pixelOf = (event: MouseEvent): Vector2 => new Vector2(event.clientX, event.clientY);
  const deviceOf = (event: PointerEvent): keyof typeof SLOP => (event.pointerType === "mouse" ? "mouse" : "touch");

  function spotOf({ x, y }: Vector2): Vector2 {
    const { left, top, width, height } = element.getBoundingClientRect();
    return new Vector2((2 * (x - left)) / width - 1, 1 - (2 * (y - top)) / height);
  }

  function pinch(from: Vector2, to: Vector2, other: Vector2): void {
    intents.pan(spotOf(to).sub(spotOf(from)).divideScalar(2));
    intents.zoom(
      Math.max(1, to.distanceTo(other)) / Math.max(1, from.distanceTo(other)),
      spotOf(to.clone().lerp(other, 0.5)),
    );
  }

  function lift(event: PointerEvent): void {
    if (!presses.delete(event.pointerId) || presses.size > 0) return;
    dragging = false;
    element.toggleAttribute("data-dragging", false);
    intents.hold(false);
  }

  on("pointerdown", (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    presses.set(event.pointerId, pixelOf(event));
    dragging ||= presses.size > 1;
    intents.hold(true);
  });

  on("pointermove", (event) => {
    const from = presses.get(event.pointerId);
    const to = pixelOf(event);
    if (!from) {
      if (event.pointerType !== "touch") intents.point(spotOf(to));
      return;
    }
    if (!dragging && to.distanceTo(from) <= SLOP[deviceOf(event)]) return;
    dragging = true;
    element.toggleAttribute("data-dragging", true);
    intents.point(null);
    presses.set(event.pointerId, to);
    const other = [...presses.values()].find((press) => press !== to);
    const perPixel = Math.PI / Math.min(element.clientWidth, element.clientHeight);
    if (other) pinch(from, to, other);
    else if (event.shiftKey) intents.pan(spotOf(to).sub(spotOf(from)));
    else intents.orbit((to.x - from.x) * perPixel, (to.y - from.y) * perPixel);
  });

  on("pointerup", (event) => {
    const tapped = presses.has(event.pointerId) && !dragging;
    lift(event);
    if (tapped) intents.tap(spotOf(pixelOf(event)), deviceOf(event));
    else if (carrying.value && event.isPrimary) intents.tap(spotOf(pixelOf(event)), "drop");
  });
  on("pointercancel", lift);
  on("lostpointercapture", lift);
  on("pointerleave", (event) => {
    if (event.pointerType !== "touch") intents.point(null);
  });

  on("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32);
    // A trackpad's pinch arrives as small turns of the wheel with Control held.
    intents.zoom(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.0015)), spotOf(pixelOf(event)));
  });

  on("keydown", (event) => {
    const act = KEYS[event.key];
    if (!act || isChord(event)) return;
    event.preventDefault();
    act(intents);
  });
}
