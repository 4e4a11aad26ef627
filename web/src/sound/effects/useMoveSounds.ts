import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Snapshot } from "../../wire/bridge";
import { playEffect } from "./cue";
import { effectsBetween } from "./moves";

let boardsOnPage = 0;

/** Sounds each move that a board shows, whoever made it. A page of several boards is silent. */
export function useMoveSounds(snapshot: Snapshot): void {
  const before = useRef(snapshot);
  useEffect(() => {
    boardsOnPage++;
    return () => void boardsOnPage--;
  }, []);
  useLayoutEffect(() => {
    if (boardsOnPage <= 1) effectsBetween(before.current, snapshot).forEach(playEffect);
    before.current = snapshot;
  }, [snapshot]);
}
