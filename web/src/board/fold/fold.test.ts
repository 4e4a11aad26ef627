import assert from "node:assert/strict";
import { test } from "node:test";
import { FLAT, FOLDED, Fold } from "./fold";

/** Runs it to its end at 50 frames a second, and says how many that took. */
function finish(fold: Fold): number {
  let frames = 0;
  while (fold.advance(20 * frames)) frames++;
  return frames;
}

test("it unfolds in a little over three seconds, and says so once", () => {
  const fold = new Fold();
  let arrivals = 0;
  fold.playTo(FLAT, true, () => arrivals++);
  assert.ok(Math.abs(finish(fold) - 160) <= 1);
  assert.equal(fold.advance(9000), false);
  assert.deepEqual([fold.share.value, fold.heading.value, arrivals], [FLAT, null, 1]);
});

test("a stall skips nothing, and the slider stops it short of arriving", () => {
  const fold = new Fold();
  fold.playTo(FLAT, true, assert.fail);
  fold.advance(0);
  fold.advance(60_000);
  assert.ok(fold.share.value > 0.95 && fold.share.value < FOLDED);
  fold.stopAt(0.5);
  assert.equal(finish(fold), 0);
  assert.equal(fold.share.value, 0.5);
});

test("without animation it is there at once", () => {
  const fold = new Fold();
  fold.playTo(FLAT, false);
  assert.deepEqual([fold.share.value, fold.heading.value], [FLAT, null]);
});
