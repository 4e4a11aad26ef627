import { useEffect, useState } from "preact/hooks";

/** Counts frames from 0 for each new `film`, and is null once `count` have passed or without one. */
export function useFrames(film: unknown, count: number, frameMs: number): number | null {
  const [shown, setShown] = useState<{ film: unknown; frame: number } | null>(null);
  useEffect(() => {
    if (!film) return;
    const start = performance.now();
    let last = 0;
    let request = requestAnimationFrame(function advance() {
      const frame = Math.floor((performance.now() - start) / frameMs);
      if (frame !== last) setShown({ film, frame });
      last = frame;
      if (frame < count) request = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(request);
  }, [film]);
  const frame = shown && shown.film === film ? shown.frame : 0;
  return film && frame < count ? frame : null;
}
