import { useLayoutEffect, useRef } from "preact/hooks";

/** Hears the keys of the whole page, always with the latest render's handler, so that a held key acts on no stale state. */
export function useKeyDown(handler: (event: KeyboardEvent) => void): void {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    // There is no key when the browser fills in a field.
    const listener = (event: KeyboardEvent) => event.key && latest.current(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

/** Whether an event comes from within an element that a selector matches. */
export function comesFrom({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** Whether a key is part of one of the browser's own shortcuts. */
export function isChord({ altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return altKey || ctrlKey || metaKey;
}
