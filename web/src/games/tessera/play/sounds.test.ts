import assert from "node:assert/strict";
import { test } from "node:test";
import { setSpeaker } from "../../../sound/effects/cue";
import type { View } from "../../../wire/tessera";
import { view } from "../fixtures";
import { soundTick } from "./sounds";

function heardOn(change: Partial<View>): string[] {
  const heard: string[] = [];
  setSpeaker((effect) => heard.push(effect));
  soundTick(view({ score: 5, cuts: 1 }), view({ score: 5, cuts: 1, ...change }));
  return heard;
}

test("a tick is silent unless the snake eats or is cut", () => {
  assert.deepEqual(heardOn({}), []);
  assert.deepEqual(heardOn({ score: 6 }), ["morsel"]);
  assert.deepEqual(heardOn({ cuts: 2 }), ["crash"]);
});
