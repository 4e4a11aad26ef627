import assert from "node:assert/strict";
import { test } from "node:test";
import type { WorkerRules } from "../../rules/client";
import type { GameRecord } from "../../wire/game";
import type { Puzzle } from "../../wire/puzzle";
import { standingOf } from "./progress";
import { Solver } from "./solver";

const puzzle = (id: string) => ({ id, record: { actions: ["a1"] }, solution: ["b2"] }) as Puzzle;

test("the puzzle still on show takes no input while the next is being set out", async () => {
  const rules = {
    layout: async () => ({}),
    replay: async (record: GameRecord, signal: AbortSignal) => {
      await Promise.resolve();
      signal.throwIfAborted();
      return { record, turn: { seats: [1] } };
    },
  };
  const solver = new Solver(rules as unknown as WorkerRules, 0);
  const [first, next] = [puzzle("first"), puzzle("next")];
  await solver.open(first);

  const opening = solver.open(next);
  solver.hint();
  solver.retry();
  await Promise.all([solver.play("b2"), solver.reveal(), opening]);
  const attempt = solver.attempt.value;
  assert.deepEqual([attempt?.puzzle, attempt?.phase, standingOf(first)], [next, "solving", undefined]);
});
