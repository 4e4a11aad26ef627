import assert from "node:assert/strict";
import { test } from "node:test";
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
