// What every view shows of a scene's chains.
import type { Cell, Chain, Scene } from "../scene";

const NO_CHAIN: Chain = { stones: [], liberties: [] };

/** The chain to light up: that of the hovered stone, or else the one explained, or else that of the touched one. */
export function litChain({ study, trace }: Scene, hovered: Cell | null): Chain {
  return study?.chains.get(hovered ?? -1) ?? trace?.chain ?? study?.chains.get(study.touched ?? -1) ?? NO_CHAIN;
}

/** The dead stones to cross out. One that is counted as territory bears a square instead. */
export function crossedOut({ study }: Scene): Cell[] {
  return study ? [...study.dead].filter((cell) => !study.territory.has(cell)) : [];
}
