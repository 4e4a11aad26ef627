import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { request } from "./http";

test("a proxy's error is tried again, whatever it is written in, and the server's refusal is not", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const bodies = ["<h1>Bad Gateway</h1>", '{"message":"Bad Gateway"}', '{"error":"upstream"}'];
  bodies.push('{"error":{"code":"no_match","message":"there is no such match"}}');
  const fetch = t.mock.method(globalThis, "fetch", async () => new Response(bodies.shift(), { status: 502 }));

  let failure: unknown;
  request("/matches/1", new AbortController().signal).catch((error) => (failure = error));
  while (!failure) {
    await setImmediate();
    t.mock.timers.tick(4000);
  }
  assert.deepEqual([String(failure), fetch.mock.callCount()], ["Error: there is no such match", 4]);
});
