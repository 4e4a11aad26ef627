import { locale } from "../i18n/locale";
import { translate } from "../i18n/translate";
import type { Meta } from "../wire/game";
import messages from "./messages.json";

/** Such as 1:05 or 2:00:00. It rounds up, so that zero is shown only when the time is gone. */
export function durationText(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

/** Such as "20 minutes", in the largest unit of which it is a whole number. */
export function spanText(ms: number): string {
  const [unit, unitMs] = UNITS.find(([, length]) => ms % length === 0) ?? ["second", 1000];
  return new Intl.NumberFormat(locale.value, { style: "unit", unit, unitDisplay: "long" }).format(ms / unitMs);
}

/** Keeps a right-to-left name from reordering the sentence round it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}

export function computerName(): string {
  return translate(messages.machine);
}

/** The names in a record or a list. The server gives a class's computer an English one, which a person may bear too. */
export function playerNames({ names = [], levels = [] }: Meta = {}): string[] {
  return names.map((name, seat) => (levels[seat] ? computerName() : name));
}
