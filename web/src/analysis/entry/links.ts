import { rules } from "../../rules/client";
import { notice } from "../../shell/notice";
import { href, navigate } from "../../shell/router";
import type { GameRecord } from "../../wire/game";

/** The text that carries a record in a link. */
export function pack(record: GameRecord, signal: AbortSignal): Promise<string> {
  return rules.ask("link", { record }, signal);
}

export async function openAnalysis(record: GameRecord, seat: number | null, signal: AbortSignal): Promise<void> {
  const packed = await pack(record, signal);
  notice.value = null;
  navigate(href(`${record.game}/analysis`, { record: packed, ...(seat && { as: seat }) }));
}
