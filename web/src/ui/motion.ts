import { useMedia } from "./useMedia";

const REDUCED = "(prefers-reduced-motion: reduce)";

export function wantsStillness(): boolean {
  return matchMedia(REDUCED).matches;
}

export function useStillness(): boolean {
  return useMedia(REDUCED);
}
