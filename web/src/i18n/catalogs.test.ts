import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import failures from "../rules/failures/messages.json";
import refusals from "../rules/messages.json";
import { LOCALES } from "./locale";
import type { Translations } from "./translate";

const SRC = fileURLToPath(new URL("..", import.meta.url));
const ROOT = join(SRC, "../..");

function filesIn(folder: string, wanted: RegExp): { path: string; content: string }[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => wanted.test(name))
    .map((name) => ({ path: join(folder, name), content: readFileSync(join(folder, name), "utf8") }));
}

const entries = filesIn(SRC, /messages\.json$/).flatMap(({ path, content }) =>
  Object.entries<Translations>(JSON.parse(content)).map(([key, translations]) => ({
    where: `${key} in ${path}`,
    translations,
  })),
);

function placeholders(text: string): string[] {
  return [...new Set(text.match(/\{\w+\}/g))].sort();
}

test("every string is in every language, with the same values", () => {
  assert.ok(entries.length > 100);
  for (const { where, translations } of entries) {
    assert.deepEqual(Object.keys(translations), LOCALES, where);
    for (const locale of LOCALES) {
      assert.notEqual(translations[locale].trim(), "", `${where} is empty in ${locale}`);
      assert.deepEqual(placeholders(translations[locale]), placeholders(translations.en), `${where} in ${locale}`);
    }
  }
});

test("no Chinese string is English left in place", () => {
  for (const { where, translations } of entries) {
    const hasWords = /[a-z]{2}/i.test(translations.en.replace(/\{\w+\}|Tabletope/g, ""));
    if (!hasWords) continue;
    assert.match(translations["zh-Hans"], /\p{Script=Han}/u, where);
    assert.match(translations["zh-Hant"], /\p{Script=Han}/u, where);
  }
});

test("apostrophes and quotation marks are curly", () => {
  for (const { where, translations } of entries) assert.doesNotMatch(Object.values(translations).join(), /['"]/, where);
});

test("no label is written outside the catalogs", () => {
  for (const { path, content } of filesIn(SRC, /\.tsx$/)) {
    assert.doesNotMatch(
      content,
      /\b(aria-label|aria-description|title|placeholder|alt|label|note)=(["']|\{["'`]\w)/,
      path,
    );
  }
});

test("every refusal that the rules can make has a translation", () => {
  const codes = [
    "game",
    "games",
    "surface",
    "internal/bridge",
    "internal/compose",
    "internal/handicap",
    "internal/kifu",
    "internal/notation",
    "internal/review",
  ]
    .flatMap((folder) => filesIn(join(ROOT, folder), /^(?!gametest).*(?<!_test)\.go$/))
    .flatMap(({ content }) => [...content.matchAll(/(?:Refuse|faultf)\(\s*"(\w+)"/g)].map(([, code]) => code ?? ""));
  assert.ok(codes.includes("occupied"));
  assert.deepEqual(
    codes.filter((code) => !(code in refusals || code in failures)),
    [],
  );
});

test("a refusal in one game's own words is of a game and a code that exist", () => {
  const own = Object.keys(refusals).filter((key) => key.includes("/"));
  assert.ok(own.includes("shogi/start_kings"));
  for (const [game = "", code = ""] of own.map((key) => key.split("/"))) {
    assert.ok(readdirSync(join(ROOT, "games")).includes(game) && code in refusals, `${game}/${code}`);
  }
});
