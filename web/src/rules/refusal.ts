import { type Translations, translate, translator } from "../i18n/translate";
import type { Refusal } from "../wire/game";
import messages from "./messages.json";

const text = translator(messages);

/** A refusal from Go, as an exception. */
export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

/** Whether the worker failed, which says nothing against what it was asked. */
export function isBreakdown(error: unknown): boolean {
  return error instanceof Refused && ["rules_stopped", "rules_stuck"].includes(error.refusal.code);
}

/** Why something failed, in the page's language. `more` translates codes that are not the rules' own. */
export function explain(error: unknown, more: Record<string, Translations> = {}): string {
  if (!(error instanceof Refused)) return text("failed");
  const { code, index } = error.refusal;
  const cause = translate({ ...messages, ...more }[code] ?? messages.failed);
  return index === null ? cause : text("atMove", { number: index + 1, cause });
}
