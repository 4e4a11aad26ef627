import assert from "node:assert/strict";
import { test } from "node:test";
import { refusedWith } from "../../../rules/refusal";
import { setSpeaker } from "../../../sound/effects/cue";
import type { TesseraRequest } from "../../../wire/arcade";
import type { GameRecord } from "../../../wire/game";
import { settle, view } from "../fixtures";
import { TICK_MS } from "../reel";
import type { Run } from "../runs/run";
import { LiveRun } from "./live-run";

/** Stands for the worker. Its runs end at tick `last`, and its daily seed is the day of the month. */
class Rules {
  inputs = "";
  broken = false;

  constructor(private readonly last: number) {}

  async daily({ date = "" }: TesseraRequest): Promise<number> {
    return Number(date.slice(-2));
  }

  async step({ from = 0, inputs = "" }: TesseraRequest) {
    if (this.broken) throw refusedWith("rules_stopped");
    if (from > 0 && from !== this.inputs.length) throw refusedWith("stale_run");
    this.inputs = this.inputs.slice(0, from) + inputs;
    const at = (steps: number, heading = 0) =>
      view({ steps, heading, end: steps === this.last ? "bitten" : undefined });
    const now = at(this.inputs.length);
    const then = now.steps + 1;
    return now.end ? { now } : { now, next: { L: at(then, 2), F: at(then), R: at(then, 6) } };
  }

  async record({ seed = 0, inputs = "" }: TesseraRequest): Promise<GameRecord> {
    return { format: "tabletope/1", game: "tessera", options: {}, seed, actions: [...inputs] };
  }
}

async function dealt(last = 100) {
  const rules = new Rules(last);
  const kept: Run[] = [];
  const run = new LiveRun(rules, { mode: "whole", daily: true }, (finished) => kept.push(finished));
  run.load();
  await settle();
  const tick = async (count = 1) => {
    for (let i = 0; i < count; i++) {
      run.advance(TICK_MS);
      await settle();
    }
  };
  return { rules, run, kept, tick };
}

test("a press at the last instant is used by the very next tick, without a wait for the rules", async () => {
  const { run } = await dealt();
  run.play();
  assert.equal(run.advance(TICK_MS - 1)?.now.steps, 0);
  run.steer("L");
  const now = run.advance(2)?.now;
  assert.deepEqual([now?.steps, now?.heading], [1, 2]);
});

test("two presses queue, a third is dropped, and each tick uses one", async () => {
  const { run, rules, tick } = await dealt();
  run.play();
  for (const turn of ["L", "R", "L"] as const) run.steer(turn);
  await tick();
  run.steer("R");
  await tick(3);
  assert.equal(rules.inputs, "LRRF");
});

test("a pause stops time, and no press made before or during it is used", async () => {
  const { run, rules, tick } = await dealt();
  run.play();
  run.steer("L");
  run.pause();
  run.steer("R");
  await tick(3);
  run.play();
  await tick();
  assert.equal(rules.inputs, "F");
});

test("a stall brings one tick, and a press outlasts a late answer", async () => {
  const { run, rules, tick } = await dealt();
  run.play();
  run.advance(10 * TICK_MS);
  run.steer("R");
  assert.equal(run.advance(TICK_MS)?.now.steps, 1);
  await settle();
  await tick();
  assert.equal(rules.inputs, "FR");
});

test("a run goes on with a new worker, and after a failure", async () => {
  const { run, rules, tick } = await dealt();
  run.play();
  run.steer("L");
  await tick(2);
  rules.inputs = "";
  await tick();
  assert.equal(rules.inputs, "LFF");

  rules.broken = true;
  await tick(2);
  assert.equal(run.stage.value, "failed");
  Object.assign(rules, { broken: false, inputs: "" });
  run.load();
  await settle();
  assert.deepEqual([run.stage.value, rules.inputs], ["paused", "LFFF"]);
});

test("a daily is the board of the day on which it starts, and is kept once", async (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: Date.parse("2026-10-16T23:59:59Z") });
  const { run, kept, tick } = await dealt(2);
  t.mock.timers.tick(2000);
  run.play();
  await settle();
  await tick(5);
  assert.equal(run.stage.value, "over");
  assert.deepEqual(
    kept.map(({ record, started }) => [record.seed, record.actions, started]),
    [[17, ["F", "F"], "2026-10-17T00:00:01.000Z"]],
  );
});

test("a run's end is heard once", async () => {
  const heard: string[] = [];
  setSpeaker((effect) => heard.push(effect));
  const { run, tick } = await dealt(3);
  run.play();
  await tick(6);
  assert.deepEqual(heard, ["end", "crash"]);
});
