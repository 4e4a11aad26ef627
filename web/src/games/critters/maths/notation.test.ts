import assert from "node:assert/strict";
import { test } from "node:test";
import { LOCALES } from "../../../i18n/locale";
import { CHAPTERS } from "./essay/chapters";
import messages from "./essay/messages.json";
import { parse, phrasesOf, type Term } from "./notation";

const outline = ({ tag, content }: Term): string =>
  `${tag}(${typeof content === "string" ? content : content.map(outline).join(" ")})`;

test("scripts and fractions bind their neighbours, and braces group", () => {
  assert.equal(
    parse("max 1.5p_0 = {a−1}//b^t").map(outline).join(" "),
    "mi(max) mn(1.5) msub(mi(p) mn(0)) mo(=) mfrac(mrow(mi(a) mo(−) mn(1)) msup(mi(b) mi(t)))",
  );
});

test("a formula that is cut short is refused", () => {
  for (const formula of ["{a", "a}", "x_", "//2"]) assert.throws(() => parse(formula), /cannot read/, formula);
});

test("a formula keeps the punctuation after it", () => {
  assert.deepEqual(phrasesOf("A *bell* at $t$. 为 $4−n$，再"), [
    "A ",
    { term: "bell" },
    " at ",
    { formula: "t", stop: "." },
    " 为 ",
    { formula: "4−n", stop: "，" },
    "再",
  ]);
});

test("every language states the same formulas", () => {
  for (const [key, translations] of Object.entries(messages)) {
    const [english, ...others] = LOCALES.map((locale) => [...new Set(translations[locale].match(/\$.+?\$/g))].sort());
    for (const formulas of others) assert.deepEqual(formulas, english, key);
  }
});

test("figures and formulas are numbered in the order of the page", () => {
  const blocks = CHAPTERS.flatMap((chapter) => chapter.blocks).filter((block) => typeof block !== "string");
  const upTo = (length: number) => Array.from({ length }, (_, i) => i + 1);
  assert.deepEqual(
    blocks.flatMap((block) => ("figure" in block ? block.figure : [])),
    upTo(12),
  );
  assert.deepEqual(
    blocks.flatMap((block) => ("formula" in block ? block.formula : [])),
    upTo(16),
  );
});
