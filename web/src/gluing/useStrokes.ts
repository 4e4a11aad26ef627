// What a pointer does to edges: a tap, a stroke along one, or a drag from one to another.
import { useRef, useState } from "preact/hooks";
import { TAP_SLACK } from "../board/flat/pointer";
import { offsetOf } from "../board/scene";
import { type Edge, sameEdge } from "./draft";
import { edgeAt } from "./edge-at";
import type { Workshop } from "./workshop";

/** How far along an edge a stroke must go, in pixels, to draw an arrow. */
const STROKE = 24;

interface Strokes {
  /** The line that follows a drag, measured from the corner of the element that has the handlers. */
  thread: { x1: number; y1: number; x2: number; y2: number } | null;
  onPointerDown: (event: PointerEvent) => void;
  onPointerMove: (event: PointerEvent & { currentTarget: Element }) => void;
  onPointerUp: (event: PointerEvent) => void;
  onPointerCancel: () => void;
}

export function useStrokes(workshop: Workshop): Strokes {
  const start = useRef<{ edge: Edge; x: number; y: number } | null>(null);
  const [thread, setThread] = useState<Strokes["thread"]>(null);
  function end(): void {
    start.current = null;
    setThread(null);
  }
  return {
    thread,
    onPointerDown({ target, button, isPrimary, pointerId, clientX: x, clientY: y }) {
      if (button !== 0 || !isPrimary) return;
      const edge = edgeAt(target);
      start.current = edge && { edge, x, y };
      if (edge && target instanceof Element) target.setPointerCapture(pointerId);
    },
    onPointerMove({ currentTarget, clientX: x, clientY: y }) {
      const from = start.current;
      if (!from || Math.hypot(x - from.x, y - from.y) < TAP_SLACK) return;
      const { left, top } = currentTarget.getBoundingClientRect();
      setThread({ x1: from.x - left, y1: from.y - top, x2: x - left, y2: y - top });
    },
    onPointerUp({ clientX: x, clientY: y }) {
      const from = start.current;
      end();
      if (!from) return;
      const to = edgeAt(document.elementFromPoint(x, y));
      const [dx, dy] = offsetOf(from.edge.way + 2);
      const along = (x - from.x) * dx + (y - from.y) * dy;
      const astray = Math.abs((x - from.x) * dy - (y - from.y) * dx);
      if (to && !sameEdge(to, from.edge)) void workshop.join(from.edge, to);
      else if (Math.abs(along) > Math.max(STROKE, 2 * astray))
        void workshop.touch({ ...from.edge, clockwise: along > 0 });
      else if (to) void workshop.touch(to);
    },
    onPointerCancel: end,
  };
}
