// Lets an explanation draw on a board from anywhere else on the page.
import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Layout } from "../wire/diagram";
import type { Scene } from "./scene";

/** The boards that were given this very layout show their scene through `over`. */
export const tracing = signal<{ layout: Layout; over: (scene: Scene) => Scene } | null>(null);

export function useTraced(layout: Layout, scene: Scene): Scene {
  const over = tracing.value?.layout === layout ? tracing.value.over : null;
  return useMemo(() => over?.(scene) ?? scene, [over, scene]);
}

/** Counts the requests for the flat view to slide back, to where left and top are the board's own. */
export const homings = signal(0);
