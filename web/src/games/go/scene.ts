import type { Cell, Owner, Scene, Study } from "../../board/scene";
import type { Count, Goban } from "../../wire/diagram";

/** Draws a position. With a `count`, also its dead stones and whom each other point counts for. */
export function sceneOf(goban: Goban, count?: Count | null): Scene & { study: Study } {
  const chains = new Map(goban.chains.flatMap((chain) => chain.stones.map((cell) => [cell, chain] as const)));
  const dead = new Set(count?.dead.filter((cell) => chains.has(cell)));
  const territory = new Map<Cell, Owner>();
  count?.owners.forEach((owner, cell) => {
    if (owner !== null && (dead.has(cell) || !chains.has(cell))) territory.set(cell, owner);
  });
  const playing = goban.phase === "playing";
  return {
    pieces: new Map([...chains].map(([cell, { seat }]) => [cell, { owner: seat }])),
    targets: new Set(playing ? goban.legal : []),
    preview: playing ? { owner: goban.toMove } : null,
    marks: { last: goban.last < 0 ? [] : [goban.last], pending: [], hint: [] },
    paths: [],
    study: { chains, touched: null, dead, territory },
  };
}
