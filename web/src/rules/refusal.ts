import { translator } from "../i18n/translate";
import type { Refusal } from "../wire/game";
import messages from "./messages.json";

const text = translator(messages);

/** A refusal from Go, as an exception. */
export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

/** Why something failed, in the page's language. */
export function explain(error: unknown): string {
  if (!(error instanceof Refused)) return text("failed");
  const { code, index } = error.refusal;
  const cause = text(code in messages ? (code as keyof typeof messages) : "failed");
  return index === null ? cause : text("atMove", { number: index + 1, cause });
}
