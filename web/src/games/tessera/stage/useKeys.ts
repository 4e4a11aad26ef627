import { useEffect, useRef } from "preact/hooks";
import { stepZoom, switchView } from "./look";

/** What each key does, by its `KeyboardEvent.key` in lower case. */
export type Keys = Record<string, () => void>;

/** Whether the focused control has a use of its own for a key. */
function isTaken(key: string, target: EventTarget | null): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches("[type=radio], [type=range]")) return key.startsWith("arrow");
  return target.matches("input, select, textarea") || (key === " " && target.matches("button, summary"));
}

/**
 * Listens to the whole page, for these keys and for those that change the view.
 * While `urgent` it takes them even from a focused control, so that Space pauses after a click on Zoom.
 */
export function useKeys(keys: Keys, urgent = false): void {
  const latest = useRef({ keys, urgent });
  latest.current = { keys: { v: switchView, z: stepZoom, ...keys }, urgent };
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      if (!event.key) return; // as when the browser fills in a field
      const key = event.key.toLowerCase();
      const act = latest.current.keys[key];
      if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
      if (!latest.current.urgent && isTaken(key, event.target)) return;
      event.preventDefault();
      if (!event.repeat) act();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}
