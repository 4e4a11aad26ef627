import type { CSSProperties, TargetedPointerEvent } from "preact";
import { useState } from "preact/hooks";

/** In pixels: points closer than this are too small for a finger, and are magnified to that. */
const SMALL_POINT = 20;
const MAGNIFIED_POINT = 34;

interface Magnifier {
  style: CSSProperties | undefined;
  notePress: (event: TargetedPointerEvent<SVGSVGElement>) => void;
}

/**
 * Magnifies a board of small points while a tap waits to be confirmed, so that the next can correct it.
 * The place that was tapped stays under the finger.
 */
export function useMagnifier(confirming: boolean): Magnifier {
  const [style, setStyle] = useState<CSSProperties>();
  return {
    style: style && (confirming ? style : { transformOrigin: style.transformOrigin }),
    notePress({ currentTarget: svg, pointerType, clientX, clientY }) {
      if (confirming) return;
      const { left, top } = svg.parentElement?.getBoundingClientRect() ?? svg.getBoundingClientRect();
      const { width, height } = svg.viewBox.baseVal;
      const point = Math.min(svg.clientWidth / width, svg.clientHeight / height);
      if (pointerType !== "touch" || point >= SMALL_POINT) return setStyle(undefined);
      setStyle({ scale: `${MAGNIFIED_POINT / point}`, transformOrigin: `${clientX - left}px ${clientY - top}px` });
    },
  };
}
