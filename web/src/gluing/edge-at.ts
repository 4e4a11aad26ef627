import type { Edge } from "./draft";

export const EDGE_BUTTON = ".gluing-edge";

/** The edge whose button is, or holds, a target. */
export function edgeAt(target: EventTarget | null): Edge | null {
  const data = target instanceof Element ? target.closest<HTMLElement>(EDGE_BUTTON)?.dataset : undefined;
  return data ? { chart: Number(data.chart), way: Number(data.way) } : null;
}
