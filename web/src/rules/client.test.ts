import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import { newRecord } from "../play/grid-game";
import { WorkerRules } from "./client";
import type { FromWorker, ToWorker } from "./protocol";

class FakeWorker {
  received: ToWorker[] = [];
  terminated = false;
  onmessage = (_: { data: FromWorker }) => {};

  postMessage(message: ToWorker) {
    this.received.push(message);
  }

  terminate() {
    this.terminated = true;
  }

  answer(id: number, reply: object) {
    this.onmessage({ data: { type: "reply", id, json: JSON.stringify(reply) } });
  }
}

function setUp() {
  const workers: FakeWorker[] = [];
  const rules = new WorkerRules(() => workers[workers.push(new FakeWorker()) - 1] as unknown as Worker);
  return {
    workers,
    choose: (signal = new AbortController().signal) => rules.choose(newRecord("gomoku", {}), 5, signal),
  };
}

test("a cancelled call tells the worker, and its late reply reaches no one", async () => {
  const { workers, choose } = setUp();
  const controller = new AbortController();
  const cancelled = choose(controller.signal);
  controller.abort();
  const wanted = choose();
  workers[0]?.answer(1, { result: "a1" });
  workers[0]?.answer(2, { result: "b2" });

  await assert.rejects(cancelled, { name: "AbortError" });
  assert.equal(await wanted, "b2");
  assert.deepEqual(workers[0]?.received[1], { type: "cancel", id: 1 });
  assert.equal(workers.length, 1);
});

test("a worker that stops fails its calls, and the next call starts another", async () => {
  const { workers, choose } = setUp();
  const lost = choose();
  workers[0]?.onmessage({ data: { type: "stopped" } });
  await assert.rejects(lost, { refusal: { code: "rules_stopped", message: "", index: null } });
  assert.ok(workers[0]?.terminated);

  const retried = choose();
  workers[1]?.answer(2, { result: "c3" });
  assert.equal(await retried, "c3");
});

/** Lets seconds pass one at a time, as they do in a tab that is awake. */
function fakeTime(t: TestContext): (seconds: number) => void {
  t.mock.timers.enable({ apis: ["setInterval"] });
  return (seconds) => {
    for (let i = 0; i < seconds; i++) t.mock.timers.tick(1000);
  };
}

test("a worker that is silent for 15 seconds is ended, and the next call starts another", async (t) => {
  const wait = fakeTime(t);
  const { workers, choose } = setUp();
  const stuck = choose();
  workers[0]?.onmessage({ data: { type: "ready" } });
  wait(14);
  assert.equal(workers[0]?.terminated, false);
  wait(1);
  assert.equal(workers[0]?.terminated, true);
  await assert.rejects(stuck, { refusal: { code: "rules_stuck", message: "", index: null } });

  const retried = choose();
  wait(60); // the new one has to load too
  workers[1]?.answer(2, { result: "c3" });
  assert.equal(await retried, "c3");
});

test("neither the download of the rules nor a call that is over counts toward the deadline", async (t) => {
  const wait = fakeTime(t);
  const { workers, choose } = setUp();
  const controller = new AbortController();
  const [slow, cancelled] = [choose(), choose(controller.signal)];
  wait(60);
  workers[0]?.onmessage({ data: { type: "ready" } });
  wait(14);
  workers[0]?.answer(1, { result: "a1" });
  controller.abort();
  await assert.rejects(cancelled);
  wait(60);
  assert.equal(await slow, "a1");
  assert.equal(workers[0]?.terminated, false);
});

test("a search survives a tab that sleeps for an hour", async (t) => {
  // On waking, the clock has jumped and an overdue interval runs once.
  let wake = () => {};
  t.mock.method(globalThis, "setInterval", (tick: () => void) => {
    wake = tick;
  });
  const { workers, choose } = setUp();
  const search = choose();
  workers[0]?.onmessage({ data: { type: "ready" } });
  for (const clock of [Date, performance]) t.mock.method(clock, "now", () => Number.MAX_SAFE_INTEGER);
  wake();
  workers[0]?.answer(1, { result: "a1" });
  assert.equal(await search, "a1");
});
