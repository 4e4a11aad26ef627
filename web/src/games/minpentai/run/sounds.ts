import { useEffect, useRef } from "preact/hooks";
import { playEffect } from "../../../sound/effects/cue";
import type { Scene } from "../board/scene";

/** One sound a step: that of the gravest thing that happened in it. */
export function soundHits(hits: Scene["hits"]): void {
  const kinds = new Set(hits.map(({ kind }) => kind));
  if (kinds.has("destroy")) playEffect("crash");
  else if (kinds.has("crack") || kinds.has("break")) playEffect("piece");
  else if (kinds.size > 0) playEffect("tap");
}

/** Chimes once when a match ends, and not for one that had ended when it was opened. */
export function useEndSound(ended: boolean, runPlaying: boolean): void {
  const heard = useRef(ended);
  useEffect(() => {
    if (runPlaying) return;
    if (ended && !heard.current) playEffect("end");
    heard.current = ended;
  }, [ended, runPlaying]);
}
