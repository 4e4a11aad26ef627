import assert from "node:assert/strict";
import { test } from "node:test";
import { newRecord } from "../../play/grid-game";
import type { Snapshot } from "../../wire/bridge";
import { effectsBetween } from "./moves";

function after(moves: string, more: object = {}, surface = "klein", seed = 1): Snapshot {
  const record = newRecord("any", { surface }, moves.match(/\S+/g) ?? [], seed);
  return { record, turn: { seats: [0], result: null }, view: null, ...more };
}

const OVER = { turn: { seats: [], result: { reason: "resigned", winner: 0 } } };

test("a move sounds once, and loading, undoing or changing a game is silent", () => {
  const now = after("a1 b2");
  assert.deepEqual(effectsBetween(now, after("a1 b2 c3")), ["stone"]);
  assert.deepEqual(effectsBetween(now, after("a1 b2 c3 d4")), ["stone"]);
  for (const other of [
    after("a1 b2"),
    after("a1"),
    after("a1 b3 c3"),
    after("a1 b2 c3 d4 e5", OVER),
    after("a1 b2 c3", {}, "torus"),
    after("a1 b2 c3", {}, "klein", 2),
  ]) {
    assert.deepEqual(effectsBetween(now, other), []);
  }
});

test("a game's end chimes once, with a move or without", () => {
  assert.deepEqual(effectsBetween(after("a1"), after("a1 b2", OVER)), ["stone", "end"]);
  assert.deepEqual(effectsBetween(after("a1"), after("a1", OVER)), ["end"]);
  assert.deepEqual(effectsBetween(after("a1", OVER), after("a1", OVER)), []);
});

test("in Go a capture rattles, and a pass only taps", () => {
  const goban = (last: number, prisoners: number) => ({ goban: { last, prisoners: [0, prisoners] } });
  const now = after("A1", goban(0, 2));
  assert.deepEqual(effectsBetween(now, after("A1 B1", goban(1, 2))), ["stone"]);
  assert.deepEqual(effectsBetween(now, after("A1 B1", goban(1, 3))), ["stoneCapture"]);
  assert.deepEqual(effectsBetween(now, after("A1 pass", goban(-1, 2))), ["tap"]);
});
