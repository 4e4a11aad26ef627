import assert from "node:assert/strict";
import { test } from "node:test";
import type { TesseraRequest } from "../../../wire/arcade";
import { settle, view } from "../fixtures";
import { TICK_MS } from "../reel";
import { Replay } from "./replay";

function replayOf(ticks: number, failures = 0) {
  const asked: number[] = [];
  const frames = async ({ from = 0, count = 0 }: TesseraRequest) => {
    if (asked.push(from) <= failures) throw new Error("the worker stopped");
    const first = Math.min(from, ticks);
    const length = Math.min(count, ticks - first + 1);
    return { frames: Array.from({ length }, (_, i) => view({ steps: first + i })), last: view({ steps: ticks }) };
  };
  const replay = new Replay({ frames }, { format: "tabletope/1", game: "tessera", options: {}, seed: 1, actions: [] });
  return { replay, asked };
}

test("a replay shows every tick in turn, stops at the last, and starts again from the first", async () => {
  const { replay } = replayOf(200);
  replay.goTo(0);
  replay.play();
  for (let tick = 1; tick <= 201; tick++) {
    await settle();
    assert.equal(replay.advance(TICK_MS)?.now.steps, Math.min(tick, 200));
  }
  assert.equal(replay.playing.value, false);
  replay.play();
  await settle();
  assert.equal(replay.view.value?.steps, 0);
});

test("a dragged scrubber fetches only where it began and where it stopped", async () => {
  const { replay, asked } = replayOf(100_000);
  for (let tick = 0; tick <= 96_000; tick += 1000) replay.goTo(tick);
  await settle();
  assert.deepEqual([replay.view.value?.steps, asked], [96_000, [0, 96_000, 96_048]]);
});

test("a tick past the end is the end", async () => {
  const { replay } = replayOf(5);
  replay.goTo(130);
  await settle();
  assert.equal(replay.view.value?.steps, 5);
});

test("after the rules fail, a retry shows the tick that was wanted", async () => {
  const { replay } = replayOf(200, 1);
  replay.goTo(70);
  await settle();
  assert.ok(replay.failure.value);
  replay.retry();
  await settle();
  assert.deepEqual([replay.failure.value, replay.view.value?.steps], [null, 70]);
});
