import { useState } from "preact/hooks";
import type { GridGame } from "./grid-game";

/** Puts the reader's own side at the bottom, until they flip the board. A board of stones has no sides. */
export function useFlip(game: GridGame, seat: number | null | undefined): { flipped: boolean; onFlip?: () => void } {
  const usual = seat === 1;
  const [turnedFrom, setTurnedFrom] = useState<boolean | null>(null);
  const turned = turnedFrom === usual;
  if (!game.hasMen) return { flipped: false };
  return { flipped: usual !== turned, onFlip: () => setTurnedFrom(turned ? null : usual) };
}
