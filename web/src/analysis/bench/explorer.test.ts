import assert from "node:assert/strict";
import { test } from "node:test";
import { newRecord } from "../../play/grid-game";
import type { Snapshot } from "../../wire/bridge";
import type { GameRecord } from "../../wire/game";
import { Explorer } from "./explorer";

/** Under these rules no action is played twice. */
async function replay(record: GameRecord): Promise<Snapshot> {
  if (new Set(record.actions).size < record.actions.length) throw new Error("occupied");
  return { record, turn: { seats: [record.actions.length % 2], result: record.ending ?? null }, view: null };
}

async function setUp() {
  const game = await replay({ ...newRecord("gomoku", {}, [..."abcd"]), ending: { reason: "time", winner: 0 } });
  const errors: unknown[] = [];
  const play = (record: GameRecord, action: string) => replay({ ...record, actions: [...record.actions, action] });
  const explorer = new Explorer({ replay, play }, game, (error) => errors.push(error));
  /** The actions shown, and then any line with a bar where it leaves the game. */
  const seen = () => {
    const { snapshot, branch } = explorer.place.value ?? assert.fail();
    const line = branch?.end.record.actions.join("") ?? "";
    assert.equal(explorer.ply.value, snapshot.record.actions.length);
    return (
      snapshot.record.actions.join("") + (branch ? ` ${line.slice(0, branch.from)}|${line.slice(branch.from)}` : "")
    );
  };
  return { explorer, seen, errors };
}

test("a line is tried, stepped through, changed and left", async () => {
  const { explorer, seen } = await setUp();
  for (const [step, wanted] of [
    [() => explorer.goToGame(1), "a"],
    [() => explorer.play("b"), "ab"],
    [() => explorer.play("x", "y"), "abxy ab|xy"],
    [() => explorer.goTo(2), "ab ab|xy"],
    [() => explorer.play("x"), "abx ab|xy"],
    [() => explorer.play("z"), "abxz ab|xz"],
    [() => explorer.goTo(1), "a"],
    [() => explorer.goTo(3), "abc"],
    [() => explorer.follow(["d", "p", "q"], 2), "abcdp abcd|pq"],
    [() => explorer.goToGame(4), "abcd"],
  ] as const) {
    await step();
    assert.equal(seen(), wanted);
  }
  assert.equal(explorer.place.value?.snapshot.turn.result, null, "a game lost on time can be played on");
});

test("the engine's line can be stepped through where it begins as the game did", async () => {
  const { explorer, seen } = await setUp();
  await explorer.goToGame(0);
  await explorer.follow([..."abx"], 1);
  await explorer.goTo(2);
  await explorer.goTo(3);
  assert.equal(seen(), "abx ab|x");
});

test("a refused move or line changes nothing", async () => {
  const { explorer, seen, errors } = await setUp();
  await explorer.branchOff(2, ["x"], 3);
  await explorer.play("a");
  await explorer.branchOff(1, ["y", "y"], 2);
  assert.deepEqual([seen(), errors.length], ["abx ab|x", 2]);
});
