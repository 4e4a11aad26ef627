// AT Protocol on loopback: the reference PDS and PLC that .ci/run starts, and a stand-in for the rest.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { after } from "node:test";

export const { TABLETOPE_TEST_PDS: PDS = "", TABLETOPE_TEST_PLC: PLC = "" } = process.env;

/** Why the tests cannot run, if they cannot. */
export const absent = !(PDS && PLC) && "set TABLETOPE_TEST_PDS and TABLETOPE_TEST_PLC: see docs/atproto.md";
assert.ok(!absent || process.env.CI !== "true", String(absent));

export interface Player {
  did: string;
  handle: string;
  password: string;
}

async function xrpc<Answer>(method: string, init?: RequestInit): Promise<Answer> {
  const response = await fetch(`${PDS}/xrpc/${method}`, init);
  if (!response.ok) assert.fail(`${method}: ${await response.text()}`);
  return response.json();
}

/** Its handle is new, so that one PDS serves any number of runs of the tests. */
export async function newPlayer(): Promise<Player> {
  const [handle, password] = [`ada${Date.now()}.test`, randomBytes(12).toString("hex")];
  const { did } = await xrpc<{ did: string }>("com.atproto.server.createAccount", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ handle, password, email: `player@${handle}` }),
  });
  return { did, handle, password };
}

export async function scoresOf({ did }: Player): Promise<{ uri: string; cid: string }[]> {
  const method = `com.atproto.repo.listRecords?repo=${did}&collection=com.minomobi.lab.score`;
  return (await xrpc<{ records: { uri: string; cid: string }[] }>(method)).records;
}

/** Starts a relay and an app view that know one player, with no Jetstream. Returns the flags for `serve`. */
export async function startNetwork({ did, handle }: Player): Promise<string[]> {
  const answers: Record<string, object> = {
    "/xrpc/app.bsky.actor.searchActorsTypeahead": {
      actors: [{ handle: "adam.test" }, { handle, displayName: "<b>Ada</b>" }],
    },
    "/xrpc/com.atproto.sync.listReposByCollection": { repos: [{ did }] },
  };
  const mock = createServer((request, response) => {
    const answer = answers[request.url?.split("?")[0] ?? ""];
    response.writeHead(answer ? 200 : 404).end(JSON.stringify(answer ?? {}));
  }).listen(0, "127.0.0.1");
  await once(mock, "listening");
  after(() => mock.close().closeAllConnections());
  const host = `127.0.0.1:${(mock.address() as AddressInfo).port}`;
  const addresses = {
    plc: PLC,
    resolver: PDS,
    relay: `http://${host}`,
    appview: `http://${host}`,
    jetstream: `ws://${host}`,
  };
  return [
    "--atproto",
    "--atproto-local",
    ...Object.entries(addresses).map(([name, url]) => `--atproto-${name}=${url}`),
  ];
}
