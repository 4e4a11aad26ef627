import { useEffect } from "preact/hooks";
import type { Reel } from "../reel";

export function usePauseWhenHidden(reel: Reel): void {
  useEffect(() => {
    const onChange = () => document.hidden && reel.pause();
    document.addEventListener("visibilitychange", onChange);
    return () => document.removeEventListener("visibilitychange", onChange);
  }, [reel]);
}
