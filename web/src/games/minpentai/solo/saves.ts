// Matches against the computer, and ladder wins, as the browser keeps them. See docs/web.md.

import { newRecord as recordOf } from "../../../play/grid-game";
import { newSeed } from "../../../play/seed";
import { readStored } from "../../../shell/storage";
import type { GameRecord } from "../../../wire/game";
import type { View } from "../../../wire/minpentai";
import { RUNGS, type Rung } from "../names";

export interface Save {
  record: GameRecord;
  /** The person's. The computer has every other. */
  seat: number;
  rung: Rung;
  /** What the person has placed in the turn under way. */
  draft?: string;
}

export const PRACTICE_KEY = "game/minpentai/practice";
export const LESSON_KEY = "game/minpentai/lesson";

export function ladderKey(rung: Rung): string {
  return `game/minpentai/ladder/${rung}`;
}

export function winKey(rung: Rung, build: View["build"]): string {
  return `win/minpentai/${rung}/${build}`;
}

export function newRecord(options: GameRecord["options"]): GameRecord {
  return recordOf("minpentai", options, [], newSeed());
}

/** Null if nothing is stored. Throws if that is not a save; the rules judge the record. */
export function loadSave(key: string): Save | null {
  const stored = readStored(key);
  if (stored === null) return null;
  const { record, seat, rung, draft } = JSON.parse(stored);
  if (!Number.isInteger(seat) || seat < 0 || !RUNGS.includes(rung)) throw new SyntaxError("not a save");
  return { record, seat, rung, draft: typeof draft === "string" ? draft : undefined };
}
