import { type ComponentChild, h, type JSX } from "preact";
import { parse, phrasesOf, type Term } from "./notation";

/** These sit close to what they enclose or divide. They keep their size too, since few systems have a font that can stretch them. */
const TIGHT = /^[()|⌊⌋/]$/;

function element({ tag, content }: Term): ComponentChild {
  if (typeof content !== "string") return h(tag, null, content.map(element));
  if (tag === "mspace") return h(tag, { width: "1.2em" });
  // Mathematical italics are characters of their own, which text fonts lack, so a variable is slanted by its style.
  if (tag === "mi")
    return h(tag, { mathvariant: "normal", class: /^[A-Za-z]$/.test(content) ? "variable" : "name" }, content);
  return h(tag, TIGHT.test(content) ? { stretchy: "false", lspace: "0", rspace: "0" } : null, content);
}

export function Formula({ source, display }: { source: string; display?: boolean }): JSX.Element {
  return h("math", { displaystyle: String(Boolean(display)) }, parse(source).map(element));
}

/** A message, with its `$formulas$` typeset and its `*terms*` stressed. */
export function Prose({ text }: { text: string }): JSX.Element {
  const parts = phrasesOf(text).map((phrase) => {
    if (typeof phrase === "string") return phrase;
    if ("term" in phrase) return h("strong", null, phrase.term);
    return h("span", { class: "maths-inline" }, <Formula source={phrase.formula} />, phrase.stop);
  });
  return h("span", null, ...parts);
}
