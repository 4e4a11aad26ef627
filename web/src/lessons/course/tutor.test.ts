import assert from "node:assert/strict";
import { test } from "node:test";
import { newRecord } from "../../play/grid-game";
import { refusedWith } from "../../rules/refusal";
import type { Snapshot } from "../../wire/bridge";
import type { Layout } from "../../wire/diagram";
import type { Course, Lesson } from "./course";
import { Tutor } from "./tutor";

/** The rules refuse each move, with the move itself as the code. */
async function openLesson(): Promise<Tutor<Lesson>> {
  const course = { recordOf: (_: Lesson) => newRecord("go", {}) } as Course<Lesson>;
  const tutor = new Tutor(
    course,
    {
      layout: async () => ({}) as Layout,
      replay: async (record) => ({ record }) as Snapshot,
      play: (_, action) => Promise.reject(refusedWith(action)),
    },
    0,
  );
  await tutor.open({ name: "ko", surface: "plane" });
  return tutor;
}

test("a second move is ignored while the first is judged, and leaves no faint stone behind", async () => {
  const tutor = await openLesson();
  await Promise.all([tutor.play("suicide"), tutor.play("occupied")]);
  assert.deepEqual(tutor.attempt.value?.refusal, refusedWith("suicide"));
  assert.equal(tutor.attempt.value?.sent, undefined);
});

test("rules that stop are a failure, and no fault of the learner's", async () => {
  const tutor = await openLesson();
  await tutor.play("rules_stopped");
  assert.deepEqual(tutor.failure.value, { error: refusedWith("rules_stopped") });
  assert.equal(tutor.attempt.value?.refusal, undefined);
});
