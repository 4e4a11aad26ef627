import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** An element's size in pixels, which is known before it is first painted. */
export function useSize(element: RefObject<HTMLElement | null>): { width: number; height: number } | null {
  const [size, setSize] = useState<{ width: number; height: number } | null>(null);
  useLayoutEffect(() => {
    const measured = element.current;
    if (!measured) return;
    const measure = () => setSize({ width: measured.clientWidth, height: measured.clientHeight });
    const resizes = new ResizeObserver(measure);
    measure();
    resizes.observe(measured);
    return () => resizes.disconnect();
  }, [element]);
  return size;
}
