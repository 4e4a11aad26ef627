import { href, navigate } from "../../../shell/router";
import type { GameRecord } from "../../../wire/game";
import type { Rung } from "../names";

interface Handover {
  record: GameRecord;
  seat: number;
  /** Without one, the opponent is the last that was practised against. */
  rung?: Rung;
}

let waiting: Handover | null = null;

/** Opens the practice page, and plays on there from the end of a record. */
export function playOn(handover: Handover): void {
  waiting = handover;
  navigate(href("minpentai/practice"));
}

export function takeHandover(): Handover | null {
  const taken = waiting;
  waiting = null;
  return taken;
}
