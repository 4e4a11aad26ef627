import { lateCatalog } from "../i18n/late-catalog";
import { type Translations, translate, translator } from "../i18n/translate";
import type { Refusal } from "../wire/game";
import failures from "./failures/messages.json";

const text = translator(failures);

/** Nothing is refused before the first paint, so the words for every game's refusals come after it. */
const refusals = lateCatalog(import("./messages.json"));

/** A refusal from Go, as an exception. With its `game`, it is explained in that game's words. */
export class Refused extends Error {
  constructor(
    readonly refusal: Refusal,
    readonly game?: string,
  ) {
    super(refusal.message);
  }
}

/** A refusal that the page makes itself. */
export function refusedWith(code: string, message = ""): Refused {
  return new Refused({ code, message, index: null });
}

/** Whether the worker failed, which says nothing against what it was asked. */
export function isBreakdown(error: unknown): boolean {
  return error instanceof Refused && ["rules_stopped", "rules_stuck"].includes(error.refusal.code);
}

/** Why something failed, in the page's language. `more` translates codes that are not the rules' own. */
export function explain(error: unknown, more: Record<string, Translations> = {}): string {
  if (!(error instanceof Refused)) return text("failed");
  const { code, index } = error.refusal;
  // A code may come from a URL, and a plain object would know "constructor".
  const known = new Map(Object.entries<Translations>({ ...failures, ...refusals.value, ...more }));
  const cause = translate(known.get(`${error.game}/${code}`) ?? known.get(code) ?? failures.failed);
  return index === null ? cause : text("atMove", { number: index + 1, cause });
}
