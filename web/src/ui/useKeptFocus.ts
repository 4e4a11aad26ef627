import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** For a box whose controls come and go: it takes the focus from one that goes, so a keyboard keeps its place. */
export function useKeptFocus(): RefObject<HTMLDivElement | null> {
  const box = useRef<HTMLDivElement>(null);
  const hadFocus = useRef(false);
  useLayoutEffect(() => {
    if (hadFocus.current && document.activeElement === document.body) box.current?.focus({ preventScroll: true });
  });
  hadFocus.current = box.current?.contains(document.activeElement) ?? false;
  return box;
}
