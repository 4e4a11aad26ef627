import assert from "node:assert/strict";
import { test } from "node:test";
import { spanText } from "./wording";

test("a span is told in its largest whole unit", () => {
  const spans = [2000, 90_000, 1_200_000, 3_600_000, 86_400_000];
  assert.deepEqual(spans.map(spanText), ["2 seconds", "90 seconds", "20 minutes", "1 hour", "1 day"]);
});
