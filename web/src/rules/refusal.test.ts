import assert from "node:assert/strict";
import { test } from "node:test";
import failures from "./failures/messages.json";
import { explain, refusedWith } from "./refusal";

test("an unknown code is explained as a failure, even one that names a property of every object", () => {
  for (const code of ["nonsense", "constructor", "__proto__"]) {
    assert.equal(explain(refusedWith(code)), failures.failed.en, code);
  }
});
