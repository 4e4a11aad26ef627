import assert from "node:assert/strict";
import { test } from "node:test";
import { type Refused, refusedWith } from "../rules/refusal";
import { MAX_UNDO } from "../ui/history";
import type { Draft } from "../wire/compose";
import type { Layout, Man } from "../wire/diagram";
import { Editor } from "./editor";
import { clear, countHeld, toggleCastling } from "./edits";
import { Toolbox, verbsFor } from "./toolbox";

const KING: Man = { cell: 0, seat: 1, role: "king", facing: 4 };
const PAWN: Man = { cell: 1, seat: 0, role: "pawn" };
const USUAL: Draft = { men: [KING, PAWN], hands: [[], []], toMove: 0, castling: "", enPassant: "" };

const NAMES: Record<string, string[]> = { short: ["c", "b", "a"], long: ["e", "d", "c", "b", "a"] };

function figuresOn(surface: string) {
  const pawns = [{ role: "pawn" }, { role: "pawn", promoted: true }];
  const turned = surface === "long" ? pawns.map((pawn) => ({ ...pawn, facing: 4 })) : [];
  return [[{ role: "king" }, ...pawns, ...turned], []];
}

function refusal(code: string): Refused {
  return refusedWith(code);
}

/** An editor of a game on one file of squares, whose notation is the draft as JSON. */
async function opened(surface = "short") {
  const worker = { broken: false, reported: [] as unknown[] };
  const editor = new Editor({
    async compose({ surface, position, draft }) {
      await new Promise(setImmediate);
      if (worker.broken) throw refusal("rules_stopped");
      if (position && !position.startsWith("{")) throw refusal("start_syntax");
      if (position.includes('"cell":4') && surface === "short") throw refusal("start_size");
      const made: Draft = draft ?? (position ? JSON.parse(position) : USUAL);
      made.men.sort((a, b) => a.cell - b.cell);
      const verdict = { fault: null, culprits: [], result: null, castlings: "", skipped: [] };
      const [written = "", start = ""] = [made, USUAL].map((each) => JSON.stringify(each));
      return { ...verdict, draft: made, position: written, start, figures: figuresOn(surface) };
    },
    layout: async (surface) => ({ surface, names: NAMES[surface], height: NAMES[surface]?.length }) as Layout,
    report: (error) => worker.reported.push(error),
  });
  await editor.open(surface, "");
  let last = Promise.resolve();
  const toolbox = new Toolbox((change) => (last = editor.edit(change)), ["pawn"]);
  editor.now.subscribe((now) => now && toolbox.settle(now));
  const draft = () => editor.now.value?.draft ?? assert.fail("no position");
  const pick = (cell: number, by: "mouse" | "lift" | "drop" = "mouse") => toolbox.pickSquare(draft(), cell, by);
  /** The men, as in "king@0 +pawnv@1", once all edits are done. */
  const men = async () => {
    await last;
    const spell = ({ promoted, role, facing, seat, cell }: Man) =>
      `${promoted ? "+" : ""}${role}${facing && seat === 0 ? "v" : ""}@${cell}`;
    return draft().men.map(spell).join(" ");
  };
  return { editor, toolbox, worker, draft, pick, men };
}

test("taps that come faster than the rules answer each build on the last", async () => {
  const { toolbox, pick, men } = await opened("long");
  toolbox.choose({ seat: 0, role: "pawn" });
  for (const cell of [2, 3, 4, 3, 0]) pick(cell);
  assert.equal(await men(), "pawn@0 pawn@1 pawn@2 pawn@4");
});

test("a man moves by two taps, and by a drag whatever the tool", async () => {
  const { editor, toolbox, pick, men } = await opened();
  for (const cell of [2, 1, 1]) pick(cell);
  assert.equal(await men(), "king@0 pawn@1");
  assert.equal(editor.history.undoable, 0, "a man put back is no change");
  for (const cell of [1, 2]) pick(cell);
  assert.equal(await men(), "king@0 pawn@2");
  toolbox.choose("erase");
  pick(2, "lift");
  pick(0, "drop");
  assert.equal(await men(), "pawn@0");
  pick(0);
  assert.equal(await men(), "");
});

test("promoting and turning use only the forms that the board has", async () => {
  assert.deepEqual(verbsFor(figuresOn("short")), ["move", "erase", "promote"]);
  const { editor, toolbox, pick, men } = await opened("long");
  for (const [verb, want] of [
    ["promote", "+pawn"],
    ["turn", "+pawnv"],
    ["promote", "pawnv"],
    ["turn", "pawn"],
  ] as const) {
    toolbox.choose(verb);
    for (const cell of [0, 1, 2]) pick(cell);
    assert.equal(await men(), `king@0 ${want}@1`);
  }
  await editor.moveTo("short");
  assert.equal(toolbox.tool.value, "move");
});

test("a hand takes taps and dropped men, but no king, and never goes below none", async () => {
  const { toolbox, draft, pick, men } = await opened();
  for (const cell of [0, 1]) {
    pick(cell, "lift");
    toolbox.putDown({ hand: 1 });
  }
  toolbox.tapHand(1, "pawn");
  assert.equal(await men(), "king@0");
  assert.deepEqual(draft().hands, [[], [{ role: "pawn", count: 2 }]]);
  toolbox.lift({ man: { seat: 1, role: "pawn" }, from: { hand: 1 } });
  pick(2, "drop");
  assert.equal(await men(), "king@0 pawn@2");
  assert.equal(countHeld(draft(), 1, "pawn"), 1);
  toolbox.choose("erase");
  for (const seat of [1, 1, 0] as const) toolbox.tapHand(seat, "pawn");
  await men();
  assert.deepEqual([countHeld(draft(), 0, "pawn"), countHeld(draft(), 1, "pawn")], [0, 0]);
});

test("a selected man that has gone cannot be put down", async () => {
  const { editor, pick, men } = await opened();
  pick(1);
  await editor.edit(clear);
  pick(2);
  assert.equal(await men(), "");
});

test("men keep the names of their squares on another board, and undo brings back those left behind", async () => {
  const { editor, toolbox, pick, men } = await opened();
  await editor.moveTo("long");
  assert.equal(await men(), "king@0 pawn@1", "the usual array stays usual");
  pick(1);
  pick(3);
  await editor.moveTo("short");
  assert.equal(await men(), "pawn@1");
  await editor.travel("undo");
  assert.equal(await men(), "king@0 pawn@3");
  await editor.travel("redo");
  assert.equal(editor.now.value?.layout.surface, "short");
  await editor.travel("undo");
  pick(0, "lift");
  toolbox.putDown(null);
  await editor.travel("redo");
  assert.equal(await men(), "pawn@3", "a new change ends what could be redone");
});

test("the past has a limit", async () => {
  const { editor } = await opened();
  for (let i = 0; i <= MAX_UNDO; i++) await editor.edit(toggleCastling("K"));
  assert.equal(editor.history.undoable, MAX_UNDO);
});

test("unreadable text and a failed worker both leave the position as it was", async () => {
  const { editor, worker, men } = await opened();
  await editor.open("short", "nonsense");
  assert.equal(editor.unread.value?.text, "nonsense");
  worker.broken = true;
  await editor.edit(clear);
  assert.deepEqual([await men(), worker.reported.length, editor.failed.value], ["king@0 pawn@1", 1, true]);
  worker.broken = false;
  await editor.edit(clear);
  assert.deepEqual([await men(), editor.unread.value, editor.failed.value], ["", null, false]);
});

test("text that does not fit is tried on the next board chosen", async () => {
  const { editor, men } = await opened();
  await editor.open("short", JSON.stringify({ ...USUAL, men: [{ ...KING, cell: 4 }] }));
  assert.equal(await men(), "king@0 pawn@1");
  await editor.moveTo("long");
  assert.deepEqual([await men(), editor.unread.value], ["king@4", null]);
});
