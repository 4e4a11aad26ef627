import assert from "node:assert/strict";
import { test } from "node:test";
import type { Snapshot } from "../../wire/bridge";
import { nextMove } from "./course";

const after = (...actions: string[]) => ({ record: { actions } }) as Snapshot;

test("a hint follows the solution whatever the defence, and stops once the learner leaves it", () => {
  const hintAfter = (...actions: string[]) =>
    nextMove(["d5c7", "c7a8"], { start: after(), snapshot: after(...actions) });
  assert.equal(hintAfter(), "d5c7");
  assert.equal(hintAfter("d5c7", "e8d8"), "c7a8");
  assert.equal(hintAfter("d5f6", "g7f6"), null);
  assert.equal(hintAfter("d5c7", "e8d8", "c7a8"), null);
});

test("moves made before the lesson began are not the learner's", () => {
  assert.equal(nextMove(["E5", "D3"], { start: after("C3"), snapshot: after("C3", "E5", "D6") }), "D3");
});
