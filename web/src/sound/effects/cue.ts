// All that a page needs in order to make a sound. It stays tiny, since some pages load it before their first paint.
import type { Effect } from "./recipes";

let speaker: ((effect: Effect) => void) | undefined;

export function setSpeaker(to: (effect: Effect) => void): void {
  speaker = to;
}

/** Does nothing if effects are muted, blocked or not yet loaded: a late sound is worse than none. */
export function playEffect(effect: Effect): void {
  speaker?.(effect);
}
