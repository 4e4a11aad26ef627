import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { bestOf, keepRun, recentRuns, runStartedAt } from "./history";
import type { Run } from "./run";

const stored = new Map<string, string>();
Object.assign(globalThis, {
  localStorage: { getItem: (key: string) => stored.get(key) ?? null, setItem: stored.set.bind(stored) },
});
beforeEach(() => stored.clear());

const DAILY = { mode: "whole", daily: true } as const;

function run(score: number, minute: number, { mode = "whole", daily = true } = {}): Run {
  const record = { format: "tabletope/1" as const, game: "tessera", options: { mode }, seed: 1, actions: ["F9"] };
  const started = new Date(Date.UTC(2026, 9, 16, 0, minute)).toISOString();
  return { record, daily, started, score, longest: 4, cuts: 0, steps: 9 };
}

test("the last 60 runs are kept, and the day's best outlasts them", () => {
  const best = run(100, 0);
  keepRun(best);
  for (let minute = 1; minute <= 60; minute++) keepRun(run(minute, minute));
  assert.deepEqual([recentRuns().length, recentRuns()[0]?.score, recentRuns().at(-1)?.score], [60, 60, 1]);
  assert.deepEqual([bestOf("2026-10-16", DAILY), runStartedAt(best.started)], [best, best]);
});

test("each day, board and mode has its own best, and a tie goes to the earlier run", () => {
  const first = run(20, 1);
  for (const next of [run(5, 0), first, run(20, 2), run(50, 3, { mode: "front" }), run(70, 4, { daily: false })])
    keepRun(next);
  assert.deepEqual(bestOf("2026-10-16", DAILY), first);
  assert.equal(bestOf("2026-10-16", { mode: "front", daily: true })?.score, 50);
  assert.equal(bestOf("2026-10-17", DAILY), undefined);
  keepRun(run(5, 24 * 60));
  assert.equal(bestOf("2026-10-17", DAILY)?.score, 5);
});

test("a damaged list is set aside, and what is sound in it stays", () => {
  for (const [damaged, sound] of [
    ["{", 0],
    ["null", 0],
    [JSON.stringify([null, { ...run(1, 0), started: "x" }, run(2, 1)]), 1],
  ] as const) {
    stored.set("tabletope/v1/tessera/runs", damaged);
    assert.equal(recentRuns().length, sound);
    keepRun(run(5, 2));
    assert.deepEqual([recentRuns().length, stored.get("tabletope/v1/damaged/tessera/runs")], [sound + 1, damaged]);
  }
});
