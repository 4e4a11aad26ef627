import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { setTimeout as tick } from "node:timers/promises";
import type { Rules } from "../rules/client";
import { refusedWith } from "../rules/refusal";
import type { Layout, Tableau } from "../wire/diagram";
import type { GameRecord } from "../wire/game";
import { LocalGame, type Trouble } from "./local-game";
import type { Mode } from "./saves";

const KEY = "tabletope/v1/game/gomoku/klein/9/computer";
let stored: Map<string, string>;

beforeEach(() => {
  stored = new Map();
  const localStorage = { getItem: (key: string) => stored.get(key) ?? null, setItem: stored.set.bind(stored) };
  Object.assign(globalThis, { localStorage });
});

/**
 * Rules under which seats alternate for ever, the second beginning if there is a start, and no action is
 * played twice. Their searches answer when told to, even after a cancel.
 */
function setUp(mode: Mode = "computer") {
  const searches: { answer: (action: string) => Promise<void>; signal: AbortSignal }[] = [];
  const troubles: Trouble[] = [];
  const replay = async (record: GameRecord) => {
    const { actions, options } = record;
    if (new Set(actions).size < actions.length) throw refusedWith("occupied");
    const firstSeat = options.start ? 1 : 0;
    const result = record.ending ?? null;
    const turn = { seats: result ? [] : [(firstSeat + actions.length) % 2], result };
    return { record, turn, view: null, tableau: { firstSeat } as Tableau };
  };
  const rules: Rules = {
    replay,
    read: () => assert.fail("a game reads no files"),
    write: () => assert.fail("a game writes no files"),
    layout: async () => ({}) as Layout,
    play: (record, action) => replay({ ...record, actions: [...record.actions, action] }),
    choose: (_record, _level, signal) =>
      new Promise((resolve) => searches.push({ signal, answer: (action) => tick(5, resolve(action)) })),
  };
  const slot = { game: "gomoku", surface: "klein", size: 9, mode };
  const game = new LocalGame(slot, { rules, level: () => 1, replyMs: 0, report: (trouble) => troubles.push(trouble) });
  const play = (action: string) => {
    void game.play(action);
    return tick(5);
  };
  return { game, searches, troubles, play, moves: () => game.save?.record.actions.join(" ") };
}

for (const [name, interrupt, left] of [
  ["undo", (game: LocalGame) => game.undo(), ""],
  ["restart", (game: LocalGame) => game.restart(0), ""],
  ["resigning", (game: LocalGame) => game.resign(), "a1"],
  ["leaving", (game: LocalGame) => game.close(), "a1"],
] as const) {
  test(`${name} cancels the search, and its late reply places no stone`, async () => {
    const { game, searches, play, moves } = setUp();
    await game.open(0);
    await play("a1");
    await interrupt(game);
    assert.ok(searches[0]?.signal.aborted);
    await searches[0].answer("b2");
    assert.equal(moves(), left);
    assert.equal(JSON.parse(stored.get(KEY) ?? "").record.actions.join(" "), left);
  });
}

test("undo takes back a round against the computer, but never its opening move", async () => {
  const { game, searches, play, moves } = setUp();
  void game.open(1);
  await tick(5);
  await searches[0]?.answer("e5");
  assert.equal(game.canUndo, false);
  await play("a1");
  await searches[1]?.answer("b2");
  assert.equal(moves(), "e5 a1 b2");
  await game.undo();
  assert.equal(moves(), "e5");
});

test("a reply to a position that has gone is dropped, though it would be legal in the new one", async () => {
  const { game, searches, troubles, play, moves } = setUp();
  await game.open(0);
  await play("a1");
  await game.undo();
  await play("a2");
  await searches[0]?.answer("b1");
  assert.equal(moves(), "a2");
  await searches[1]?.answer("b2");
  assert.equal(moves(), "a2 b2");
  assert.deepEqual(troubles, []);
});

test("a reply that the rules refuse is not played, and the computer can be asked again", async () => {
  const { game, searches, play, moves } = setUp();
  await game.open(0);
  await play("a1");
  await searches[0]?.answer("a1");
  assert.deepEqual([moves(), game.activity.value], ["a1", "failed"]);
  void game.open(0);
  await tick(5);
  await searches[1]?.answer("b2");
  assert.equal(moves(), "a1 b2");
});

test("a person's refused move is taken off the board, and they may try another", async () => {
  const { game, play } = setUp("friend");
  await game.open(0);
  await play("a1");
  const refused = play("a1");
  assert.equal(game.sent.value, "a1");
  await refused;
  assert.deepEqual([game.sent.value, game.activity.value], [null, "idle"]);
});

test("the computer's opening move is not taken back when the second seat begins", async () => {
  const { game, searches, moves } = setUp();
  void game.restart(0, { start: "second to move" });
  await tick(5);
  await searches[0]?.answer("e5");
  assert.deepEqual([moves(), game.canUndo], ["e5", false]);
});

test("it is the person who resigns, even on the computer's turn, and undo takes back only that", async () => {
  const { game, searches, play, moves } = setUp();
  await game.open(0);
  await play("a1");
  await game.resign();
  assert.deepEqual(game.save?.record.ending, { reason: "resignation", winner: 1 });
  void game.undo();
  await tick(5);
  await searches[1]?.answer("b2");
  assert.deepEqual([moves(), game.save?.record.ending], ["a1 b2", undefined]);
});

test("a refused reply takes its action with it", async () => {
  const { game, moves } = setUp("friend");
  await game.open(0);
  await game.play("a1", "b2");
  await game.play("c3", "a1");
  assert.equal(moves(), "a1 b2");
});

test("undo takes back one move between friends", async () => {
  const { game, play, moves } = setUp("friend");
  await game.open(0);
  await play("a1");
  await play("b2");
  await game.undo();
  assert.equal(moves(), "a1");
});

test("a person cannot move for the computer, nor twice at once", async () => {
  const { game, play, moves } = setUp();
  await game.open(0);
  await Promise.all([play("a1"), play("a2")]);
  await play("a3");
  assert.equal(moves(), "a1");
});

test("a hint for an earlier position is dropped", async () => {
  const { game, searches, play } = setUp("friend");
  await game.open(0);
  void game.suggest();
  await play("a1");
  await searches[0]?.answer("a1");
  assert.equal(game.hint.value, null);
});

test("a damaged save is set aside, not lost", async () => {
  stored.set(KEY, '{"record":{"act');
  const { game, troubles, moves } = setUp();
  await game.open(0);
  assert.equal(moves(), "");
  assert.deepEqual(troubles, [{ kind: "damaged" }]);
  assert.equal(stored.get("tabletope/v1/damaged/game/gomoku/klein/9/computer"), '{"record":{"act');
});

test("play goes on where nothing can be saved, and says so once", async () => {
  Object.assign(globalThis, { localStorage: undefined });
  const { game, troubles, play, moves } = setUp("friend");
  await game.open(0);
  await play("a1");
  await play("b2");
  assert.equal(moves(), "a1 b2");
  assert.deepEqual(troubles, [{ kind: "unsaved" }]);
});
