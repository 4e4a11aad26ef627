import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import type { Board } from "../../wire/automaton";
import { World } from "./world";

globalThis.cancelAnimationFrame = () => undefined;

interface Request {
  board: Board;
  to: number;
  cells: unknown[];
}

/** A world whose worker answers when told to. An edit adds to the population, and a run goes at most 100 generations. */
async function setUp(edge: Board["edge"]) {
  const calls: { request: Request; answer: () => void }[] = [];
  const errors: unknown[] = [];
  const world = new World(
    (method, asked) =>
      new Promise((resolve, reject) => {
        const request = asked as Request;
        const { board, to, cells } = request;
        const answer = () => {
          if (method === "sandbox.new") resolve({ edge, generation: 10, population: 0 } as Board);
          else if (method === "sandbox.edit") resolve({ ...board, population: board.population + cells.length });
          else if (method === "sandbox.run") resolve({ ...board, generation: Math.min(to, board.generation + 100) });
          else reject(method);
        };
        calls.push({ request, answer });
      }),
    (error) => errors.push(error),
  );
  /** Answers until nothing more is asked, and returns the requests. */
  async function drain(): Promise<Request[]> {
    const requests = [];
    await settle();
    for (let call = calls.shift(); call; call = calls.shift()) {
      requests.push(call.request);
      call.answer();
      await settle();
    }
    return requests;
  }
  void world.replace("sandbox.new", () => ({}));
  await drain();
  const runs = async () => (await drain()).map(({ board, to }) => [board.generation, to]);
  return { world, drain, runs, errors };
}

const CELL = [{ y: 0, x: 0 }];

test("a torus goes back from the present, and skips the targets that a drag has passed", async () => {
  const { world, runs } = await setUp("torus");
  for (const generation of [50, 40, 30, -5]) world.goTo(generation);
  assert.deepEqual(await runs(), [
    [10, 50],
    [50, -5],
  ]);
});

test("a frame goes back by running again from its last change, and no further", async () => {
  const { world, runs } = await setUp("frame");
  world.goTo(150);
  assert.deepEqual(await runs(), [
    [10, 150],
    [110, 150],
  ]);
  world.goTo(-5);
  assert.deepEqual(await runs(), [[10, 10]]);
});

test("a pause ends a far jump where it is", async () => {
  const { world, runs } = await setUp("torus");
  world.goTo(1e9);
  world.pause();
  assert.equal((await runs()).length, 1);
  assert.equal(world.board.value?.generation, 10);
});

test("a stroke is sent in few calls and undone whole, even before the worker has answered", async () => {
  const { world, drain } = await setUp("torus");
  world.edit(CELL, true);
  for (const begins of [true, false, false]) world.edit(CELL, true, begins);
  world.undo();
  assert.deepEqual(
    (await drain()).map(({ cells }) => cells.length),
    [1, 3],
  );
  assert.equal(world.board.value?.population, 1);
});

test("a refused change is reported, and leaves nothing to undo", async () => {
  const { world, drain, errors } = await setUp("torus");
  const before = world.board.value;
  const replaced = world.replace("sandbox.read", () => ({}));
  await drain();
  assert.deepEqual([await replaced, errors, world.undoable.value], [false, ["sandbox.read"], []]);
  assert.equal(world.board.value, before);
});
