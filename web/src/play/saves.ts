// Games kept in the browser, one for each game, surface, size and mode. See docs/records.md.
import type { Owner } from "../board/scene";
import { readStored, writeStored } from "../shell/storage";
import type { GameRecord } from "../wire/game";

export const MODES = ["computer", "friend"] as const;
export type Mode = (typeof MODES)[number];

export interface Slot {
  game: string;
  surface: string;
  /** Only in a game that has a choice of sizes. */
  size?: number;
  mode: Mode;
}

export interface Save {
  record: GameRecord;
  /** The person's seat against the computer. */
  seat: Owner;
}

export function keyOf({ game, surface, size, mode }: Slot): string {
  return ["game", game, surface, size, mode].filter(Boolean).join("/");
}

/** Null if the slot is empty. Throws if it holds something else than a save; the rules judge the record. */
export function loadSave(slot: Slot): Save | null {
  const stored = readStored(keyOf(slot));
  if (stored === null) return null;
  const { record, seat } = JSON.parse(stored);
  if (typeof record !== "object" || (seat !== 0 && seat !== 1)) throw new SyntaxError("not a save");
  return { record, seat };
}

export function storeSave(slot: Slot, save: Save): boolean {
  return writeStored(keyOf(slot), JSON.stringify(save));
}
