// Carries a piece under the pointer, from a square or a tray. The board that it is let go over reports the drop.
import { render } from "preact";
import type { Piece } from "../../scene";
import { PieceIcon } from "../PieceIcon";
import { carrying, TAP_SLACK } from "../pointer";

/** A finger hides what it holds, so its piece is drawn this much larger. */
const TOUCH_GROWTH = 1.8;

/** Follows a press on the element that shows `piece`. If the press moves, the piece is lifted. */
export function carry(press: PointerEvent, piece: Piece, flipped: boolean, onLift: () => void): void {
  const source = press.target;
  if (!press.isPrimary || press.button !== 0 || !(source instanceof Element)) return;
  // A touch is captured by what it lands on, and then no square would see it pass.
  if (source.hasPointerCapture(press.pointerId)) source.releasePointerCapture(press.pointerId);
  const size = source.getBoundingClientRect().height * (press.pointerType === "touch" ? TOUCH_GROWTH : 1.1);
  const held = document.createElement("div");
  held.className = "carried";
  held.style.width = held.style.height = `${size}px`;
  const listening = new AbortController();

  function follow({ clientX, clientY }: PointerEvent): void {
    if (!held.isConnected) {
      if (Math.hypot(clientX - press.clientX, clientY - press.clientY) < TAP_SLACK) return;
      render(<PieceIcon piece={piece} flipped={flipped} />, document.body.appendChild(held));
      carrying.value = true;
      onLift();
    }
    held.style.translate = `${clientX - size / 2}px ${clientY - size / 2}px`;
  }

  function letGo(): void {
    listening.abort();
    if (!held.isConnected) return;
    render(null, held);
    held.remove();
    carrying.value = false;
    swallowClick();
  }

  for (const [type, handle] of [
    ["pointermove", follow],
    ["pointerup", letGo],
    ["pointercancel", letGo],
  ] as const) {
    addEventListener(type, (event) => event.pointerId === press.pointerId && handle(event), {
      signal: listening.signal,
    });
  }
}

/** A drag that ends where it began is followed by a click, which is no tap. */
function swallowClick(): void {
  const over = new AbortController();
  const options = { capture: true, signal: over.signal };
  addEventListener("click", (event) => event.stopPropagation(), options);
  for (const next of ["click", "pointerdown", "keydown"]) addEventListener(next, () => over.abort(), options);
}
