import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { theme } from "../../../shell/theme";
import type { Lens } from "./camera";
import type { Size } from "./cells";
import { type Pen, penFor } from "./paint";

/** Paints a canvas afresh on each render of its component, which follows the theme. */
export function usePainting(
  canvas: RefObject<HTMLCanvasElement | null>,
  screen: Size | null,
  lens: Lens | null,
  paint: (pen: Pen) => void,
): void {
  useLayoutEffect(() => {
    const pen = canvas.current && screen && lens && penFor(canvas.current, screen, lens);
    if (pen) paint(pen);
  }, [screen, lens, paint, theme.value]);
}
