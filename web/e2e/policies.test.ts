import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import type { Worker } from "playwright-core";
import { ROOT } from "../build/output";
import type { Snapshot } from "../src/wire/bridge";
import type { GameRecord } from "../src/wire/game";
import { choose, site, status } from "./harness";
import { BINARY } from "./server";

declare function tabletopeCall(id: number, method: string, argument: Uint8Array, reply: (json: string) => void): void;
declare function tabletopePolicy(name: string): Promise<Uint8Array>;

interface Entry {
  file: string;
  game: string;
  surface: string;
  options?: object;
  fixtures: { actions: string }[];
}

/** The page gives a player its record's seed. A bot derives that same number from this one. */
const SEED = { bot: 185, record: 4685313734461582 };

const { visit } = await site();

async function ask<Result>(worker: Worker, method: string, request: object): Promise<Result> {
  const json = await worker.evaluate(
    ({ method, text }) =>
      new Promise<string>((reply) => tabletopeCall(0, method, new TextEncoder().encode(text), reply)),
    { method, text: JSON.stringify(request) },
  );
  const { result, error } = JSON.parse(json);
  assert.ifError(error);
  return result;
}

function nativeChoices(game: string, views: unknown[]): string[] {
  const messages = [
    { type: "start", protocol: 1, game, seed: SEED.bot },
    ...views.map((view) => ({ type: "turn", view })),
  ];
  const input = messages.map((message) => `${JSON.stringify(message)}\n`).join("");
  const answers = execFileSync(BINARY, ["engine", "--protocol", "jsonlines", "--level", "1"], {
    input,
    encoding: "utf8",
  });
  return answers
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).action);
}

test("a policy is fetched with its game, and plays as it does on the command line", { timeout: 180_000 }, async (t) => {
  const page = await visit(t, "/en/chess?surface=klein&mode=computer");
  const fetched: string[] = [];
  page.context().on("request", (request) => request.url().endsWith(".policy") && fetched.push(basename(request.url())));
  await choose(page, "Beginner");
  await choose(page, "Black");
  await status(page, /White played.*Your move/);
  assert.match(fetched.join(), /^chess-klein-\w+\.policy$/);

  const worker = page.workers().find((candidate) => candidate.url().includes("/worker-"));
  assert.ok(worker);
  // With its clock stopped, the worker meets no limit of time however busy the machine is.
  await worker.evaluate("{ const now = performance.now(); performance.now = () => now; }");
  const manifest = readFileSync(join(ROOT, "internal/ai/policy/files/manifest.json"), "utf8");
  const policies: Entry[] = JSON.parse(manifest).policies;
  for (const { file, game, surface, options, fixtures } of policies) {
    await worker.evaluate(async (name) => {
      while ((await tabletopePolicy(name)).length === 0) await new Promise((resume) => setTimeout(resume, 50));
    }, file);
    const views = [];
    const choices = [];
    for (const { actions } of fixtures) {
      const record: GameRecord = {
        format: "tabletope/1",
        game,
        options: { surface, ...options },
        seed: SEED.record,
        actions: actions.split(" ").filter(Boolean),
      };
      views.push((await ask<Snapshot>(worker, "replay", { record })).view);
      choices.push(await ask<string>(worker, "choose", { record, level: 1 }));
    }
    assert.deepEqual(choices, nativeChoices(game, views), file);
  }
  assert.equal(fetched.length, policies.length);
});
