import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { Refused } from "../../../rules/refusal";
import type { View } from "../../../wire/minpentai";
import { newRecord, type Save } from "./saves";
import { Solo } from "./solo";

const stored = new Map<string, string>();
Object.assign(globalThis, {
  localStorage: { getItem: (key: string) => stored.get(key) ?? null, setItem: stored.set.bind(stored) },
});
beforeEach(() => stored.clear());

function fresh(): Save {
  return { record: newRecord({}), seat: 0, rung: 1 };
}

/** A match whose computer answers only when the test says, even if it is no longer wanted. */
async function opened() {
  const thinking: ((answers: string[]) => void)[] = [];
  const warnings: string[] = [];
  const solo = new Solo("match", {
    fresh,
    warn: (trouble) => warnings.push(trouble),
    engine: {
      answers: () => new Promise((resolve) => thinking.push(resolve)),
      turn: async ({ record, actions = [] }, signal) => {
        signal.throwIfAborted();
        if (record.actions.includes("illegal")) throw new Refused({ code: "bad_action", message: "", index: 0 });
        const view = { seats: 2, out: [], result: null } as unknown as View;
        return { record: { ...record, actions: [...record.actions, ...actions] }, view };
      },
    },
  });
  await solo.open();
  return { solo, thinking, warnings };
}

function savedActions(): string[] {
  return JSON.parse(stored.get("tabletope/v1/match") ?? "").record.actions;
}

test("a turn that is committed twice is played once", async () => {
  const { solo, thinking } = await opened();
  const commits = [solo.commit("T1,1"), solo.commit("T1,1")];
  thinking[0]?.(["-", "T13,1"]);
  await Promise.all(commits);
  assert.deepEqual(savedActions(), ["T1,1", "T13,1"]);
});

test("an answer that comes after a new match has begun does nothing", async () => {
  const { solo, thinking } = await opened();
  void solo.commit("T1,1");
  await solo.replace({ ...fresh(), rung: 2 });
  thinking[0]?.(["-", "T13,1"]);
  await settle();
  assert.deepEqual([solo.now.value?.rung, solo.now.value?.record.actions, savedActions()], [2, [], []]);
  assert.deepEqual([solo.busy.value, solo.failure.value], [false, null]);
});

test("an answer that comes after the page has closed does nothing", async () => {
  const { solo, thinking } = await opened();
  void solo.commit("T1,1");
  solo.close();
  thinking[0]?.(["-", "T13,1"]);
  await settle();
  assert.deepEqual(savedActions(), []);
});

test("a save that will not open is set aside", async () => {
  const illegal = { ...fresh(), record: { ...newRecord({}), actions: ["illegal"] } };
  for (const damaged of ["{", "null", JSON.stringify({ ...fresh(), rung: 9 }), JSON.stringify(illegal)]) {
    stored.set("tabletope/v1/match", damaged);
    const { warnings } = await opened();
    assert.deepEqual([warnings, stored.get("tabletope/v1/damaged/match"), savedActions()], [["damaged"], damaged, []]);
  }
});
