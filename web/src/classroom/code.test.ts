import assert from "node:assert/strict";
import { test } from "node:test";
import { codeIn, codeText } from "./code";

test("a code in an address may be pasted from the screen, or typed on a Chinese keyboard", () => {
  for (const typed of [codeText("K7M2PX"), "k7m 2px", "K7M-2PX", "K7M–2PX", "Ｋ７Ｍ\u3000２ＰＸ"]) {
    assert.equal(codeIn(encodeURIComponent(typed)), "K7M2PX", typed);
  }
  assert.equal(codeIn("K7%"), "K7%");
});
