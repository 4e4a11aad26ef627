import assert from "node:assert/strict";
import { test } from "node:test";
import type { Snapshot } from "../../wire/bridge";
import type { Man } from "../../wire/diagram";
import { type Goal, isMet } from "./lesson";

const NAMES = ["a1", "b1"];

function meets(goal: Goal, ...men: Man[]): boolean {
  return isMet(goal, { turn: { result: null }, tableau: { men } } as Snapshot, NAMES);
}

test("a goal looks at whose man it is, what it has become and where it stands", () => {
  const own: Man = { cell: 0, seat: 0, role: "rook" };
  const enemy: Man = { cell: 1, seat: 1, role: "rook" };

  const capture: Goal = { kind: "capture", role: "rook" };
  assert.ok(meets(capture, own, { ...enemy, role: "pawn" }));
  assert.ok(!meets(capture, own, { ...enemy, promoted: true }));

  const promote: Goal = { kind: "promote", role: "rook", promoted: true };
  assert.ok(meets(promote, { ...own, promoted: true }));
  assert.ok(!meets(promote, own, { ...enemy, promoted: true }));

  const reach: Goal = { kind: "reach", role: "rook", square: "b1" };
  assert.ok(meets(reach, { ...own, cell: 1 }));
  assert.ok(!meets(reach, own, enemy));
});
