import assert from "node:assert/strict";
import { test } from "node:test";
import { PATIENCE_MS, policyFetcher } from "./policies";

const URLS = { "go-torus.policy": "/assets/go-torus-0123.policy" };
const FILE = new Uint8Array([1, 2, 3]);

test("a policy that failed to come is fetched again, and then kept", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const answers = [
    () => Promise.reject(new TypeError("offline")),
    async () => new Response("gone", { status: 404 }),
    async () => new Response(FILE),
  ];
  const fetched = t.mock.method(globalThis, "fetch", () => answers.shift()?.());
  const policy = policyFetcher(URLS);
  assert.equal((await policy("unknown.policy")).length, 0);
  for (const length of [0, 0, 3, 3]) assert.equal((await policy("go-torus.policy")).length, length);
  assert.equal(fetched.mock.callCount(), 3);
});

test("a slow policy holds up one move briefly, and is used once it comes", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  let arrive = (_: ArrayBuffer) => {};
  const body = new Promise<ArrayBuffer>((resolve) => {
    arrive = resolve;
  });
  const fetched = t.mock.method(globalThis, "fetch", async () => ({ ok: true, arrayBuffer: () => body }));
  const policy = policyFetcher(URLS);
  const first = policy("go-torus.policy");
  t.mock.timers.tick(PATIENCE_MS);
  assert.equal((await first).length, 0);
  assert.equal((await policy("go-torus.policy")).length, 0);
  arrive(FILE.buffer);
  await new Promise(setImmediate);
  assert.deepEqual(await policy("go-torus.policy"), FILE);
  assert.equal(fetched.mock.callCount(), 1);
});
