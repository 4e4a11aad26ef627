import { isChord, useKeyDown } from "../../../ui/useKeyDown";
import { stepZoom, switchView } from "./look";

/** What each key does, by its `KeyboardEvent.key` in lower case. */
type Keys = Record<string, () => void>;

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
  const all: Keys = { v: switchView, z: stepZoom, ...keys };
  useKeyDown((event) => {
    const key = event.key.toLowerCase();
    const act = all[key];
    if (!act || isChord(event)) return;
    if (!urgent && isTaken(key, event.target)) return;
    event.preventDefault();
    if (!event.repeat) act();
  });
}
