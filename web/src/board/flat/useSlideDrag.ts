import type { Signal } from "@preact/signals";
import type { TargetedPointerEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Layout } from "../../wire/diagram";
import { type Offset, slide, slidingAxes } from "./cover";
import { carrying, TAP_SLACK } from "./pointer";

type BoardPointerEvent = TargetedPointerEvent<SVGSVGElement>;

interface SlideDrag {
  /** The part of a cell beyond the origin, while a drag lasts. */
  shift: Offset | undefined;
  start: (event: BoardPointerEvent) => void;
  move: (event: BoardPointerEvent) => void;
  end: () => void;
  /** Puts the board back, as when the browser finds that the finger means to scroll. */
  cancel: () => void;
}

/** Slides the board under a dragging pointer, by whole cells in `origin` and the rest in `shift`. */
export function useSlideDrag(layout: Layout, origin: Signal<Offset>): SlideDrag {
  const [shift, setShift] = useState<Offset>();
  const grip = useRef<{ x: number; y: number; origin: Offset } | null>(null);
  const axes = slidingAxes(layout);

  function end(): void {
    grip.current = null;
    setShift(undefined);
  }

  return {
    shift,
    start({ isPrimary, button, clientX, clientY }) {
      const slides = isPrimary && button === 0 && (axes.x || axes.y);
      grip.current = slides ? { x: clientX, y: clientY, origin: origin.value } : null;
    },
    move({ currentTarget: svg, pointerId, buttons, clientX, clientY }) {
      if (!grip.current || buttons === 0 || carrying.value) return;
      const [dx, dy] = [clientX - grip.current.x, clientY - grip.current.y];
      if (!shift && Math.hypot(dx, dy) < TAP_SLACK) return;
      // With the pointer captured, the click that ends the drag lands on no cell.
      svg.setPointerCapture(pointerId);
      const cellPixels = svg.getScreenCTM()?.a ?? 1;
      const [x, y] = [axes.x ? dx / cellPixels : 0, axes.y ? dy / cellPixels : 0];
      const next = slide(layout, grip.current.origin, { x: -Math.round(x), y: -Math.round(y) });
      if (next.x !== origin.value.x || next.y !== origin.value.y) origin.value = next;
      setShift({ x: x - Math.round(x), y: y - Math.round(y) });
    },
    end,
    cancel() {
      if (grip.current) origin.value = grip.current.origin;
      end();
    },
  };
}
