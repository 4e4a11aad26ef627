import assert from "node:assert/strict";
import { test } from "node:test";
import { locale } from "../i18n/locale";
import { playerNames, spanText } from "./wording";

test("a span is told in its largest whole unit", () => {
  const spans = [2000, 90_000, 1_200_000, 3_600_000, 86_400_000];
  assert.deepEqual(spans.map(spanText), ["2 seconds", "90 seconds", "20 minutes", "1 hour", "1 day"]);
});

test("the computer's name is translated, and that of a person called Computer is not", (t) => {
  locale.value = "zh-Hant";
  t.after(() => {
    locale.value = "en";
  });
  assert.deepEqual(playerNames({ names: ["Computer", "Computer"], levels: [0, 2] }), ["Computer", "電腦"]);
  assert.deepEqual(playerNames({ names: ["Computer", ""] }), ["Computer", ""]);
});
