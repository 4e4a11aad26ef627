import { translator } from "../../i18n/translate";
import { durationText } from "../../online/wording";
import messages from "./messages.json";
import { TICK_MS } from "./reel";
import type { Setup } from "./runs/run";

export const text = translator(messages);

export function seconds(ticks: number): string {
  return ((ticks * TICK_MS) / 1000).toFixed(1);
}

export function duration(ticks: number): string {
  return durationText(ticks * TICK_MS);
}

export function setupName({ daily, mode }: Setup): string {
  return `${text(daily ? "daily" : "open")} · ${text(mode)}`;
}
