// The ladder's progress is nothing but the records of its wins.

import { useEffect, useState } from "preact/hooks";
import { isBreakdown } from "../../../rules/refusal";
import { onStoredElsewhere, preference, readStored, writeStored } from "../../../shell/storage";
import { useAnswer } from "../../../ui/useAnswer";
import type { GameRecord } from "../../../wire/game";
import type { View } from "../../../wire/minpentai";
import { engine } from "../engine";
import { BUILDS, RUNGS, type Rung } from "../names";
import { winKey } from "./saves";
import type { Moment } from "./solo";

/** The person climbs as Cyan. */
export const CLIMBER = 0;

/** The way of building in which a ladder match begins. */
export const ladderBuild = preference("minpentai/build", BUILDS, "free");

export interface Win {
  rung: Rung;
  build: View["build"];
  record: GameRecord;
}

export function isClimbed({ result }: View): boolean {
  return result?.winner === CLIMBER;
}

export function keepWin({ record, view, rung }: Moment): void {
  if (isClimbed(view)) writeStored(winKey(rung, view.build), JSON.stringify(record));
}

export function storedWins(): Win[] {
  return RUNGS.flatMap((rung) =>
    BUILDS.flatMap((build) => {
      try {
        const record = JSON.parse(readStored(winKey(rung, build)) ?? "null");
        return record ? { rung, build, record } : [];
      } catch {
        return [];
      }
    }),
  );
}

/** A win in either way of building opens the next rung. */
export function isOpen(rung: Rung, wins: readonly Win[]): boolean {
  return rung === 1 || wins.some((win) => win.rung >= rung - 1);
}

async function holds({ record }: Win, signal: AbortSignal): Promise<boolean> {
  try {
    return isClimbed((await engine.turn({ record, seat: CLIMBER }, signal)).view);
  } catch (error) {
    return isBreakdown(error);
  }
}

/** The stored wins at once, and then those of them that the rules bear out. */
export function useWins(): readonly Win[] {
  const [stored, setStored] = useState(storedWins);

  useEffect(() => onStoredElsewhere((key) => key.startsWith("win/") && setStored(storedWins())), []);
  const held = useAnswer((signal) => Promise.all(stored.map((win) => holds(win, signal))), [stored]).value;
  return stored.filter((_, i) => held?.[i] ?? true);
}
