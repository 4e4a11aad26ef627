import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { layoutOf } from "../../../board/solid/fixtures";
import { Bench } from "./bench";

/** A bench whose rules answer only when `answer` is called, and then the latest question first. */
async function benchWith(position: string) {
  const waiting: (() => void)[] = [];
  const bench = new Bench({
    judge: (request) => {
      const [black = [], white = []] = request.position.split(";").map((list) => list.match(/\w+/g) ?? []);
      return new Promise((resolve) => waiting.push(() => resolve({ points: [black, white], verdicts: [] })));
    },
    layout: async (_, size) => ({ ...layoutOf("plane", size), names: ["a1", "b2"] }),
    report: (error) => assert.fail(String(error)),
  });
  async function answer() {
    while (waiting.length > 0) {
      waiting.pop()?.();
      await setImmediate();
    }
    return bench.judged.value?.points;
  }
  void bench.open({ size: 9, position });
  await answer();
  return { bench, answer };
}

test("quick taps build on each other, whatever the order of the answers", async () => {
  const { bench, answer } = await benchWith("a1;b2");
  bench.toggle("c3", 0);
  bench.toggle("d4", 1);
  bench.toggle("b2", 0);
  assert.deepEqual(await answer(), [["a1", "c3"], ["d4"]]);
});

test("undo brings back the stones that a smaller board dropped, or that were cleared", async () => {
  const { bench, answer } = await benchWith("a1 i9;b2");
  await bench.resize(5);
  assert.deepEqual(await answer(), [["a1"], ["b2"]]);
  bench.clear();
  assert.deepEqual(await answer(), [[], []]);
  bench.travel("undo");
  bench.travel("undo");
  assert.deepEqual(await answer(), [["a1", "i9"], ["b2"]]);
  assert.deepEqual([bench.judged.value?.size, bench.history.undoable], [9, 0]);
});
