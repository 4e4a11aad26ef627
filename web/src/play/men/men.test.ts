import assert from "node:assert/strict";
import { test } from "node:test";
import type { PickedBy } from "../../board/scene";
import type { Layout, Move, Step, Tableau } from "../../wire/diagram";
import type { Selected } from "./men-game";
import { numbered } from "./numbering";
import { annotated, anticipated, sceneOfTableau } from "./scene";
import { afterPick, needsAsking } from "./selection";

// One row of four cells, glued into a ring:  rook, empty, the enemy's pawn, king.
const layout = { width: 4, height: 1 } as Layout;
const [EAST, WEST] = [2, 6];

function way(heading: number, ...cells: number[]): Step[] {
  return cells.map((cell, i) => ({
    cell,
    from: i > 0 ? (heading + 4) % 8 : null,
    to: i < cells.length - 1 ? heading : null,
  }));
}

const step: Move = { action: "step", from: 0, to: 1, becomes: { role: "rook" }, routes: [way(EAST, 0, 1)] };
const take: Move = { ...step, action: "take", to: 2, routes: [way(EAST, 0, 1, 2)] };
const promote: Move = { ...take, action: "promote", becomes: { role: "rook", promoted: true } };
const drop: Move = { action: "drop", from: -1, to: 1, becomes: { role: "gold" }, routes: [] };

const tableau: Tableau = {
  men: [
    { cell: 0, seat: 0, role: "rook" },
    { cell: 2, seat: 1, role: "pawn" },
    { cell: 3, seat: 0, role: "king" },
  ],
  hands: [[{ role: "gold", count: 1 }], [{ role: "gold", count: 1 }]],
  toMove: 0,
  castling: "",
  position: "",
  moves: [step, take, promote, drop],
  last: null,
  checks: [way(EAST, 2, 3)],
  firstSeat: 0,
  firstNumber: 1,
  written: [],
};

const game = { pieceOf: (owner: 0 | 1) => ({ owner }) };

test("picks select a man, and then find the moves that the tableau lists", () => {
  const cases: [why: string, selected: Selected | null, picked: Selected, by: PickedBy, want: unknown][] = [
    ["a man of one's own is selected", null, 0, "touch", 0],
    ["the enemy's is not", null, 2, "mouse", null],
    ["a second pick lets go", 0, 0, "keyboard", null],
    ["a drag that begins on the selected man keeps it", 0, 0, "lift", 0],
    ["and so does one that ends where it began", 0, 0, "drop", 0],
    ["another man takes over", 0, 3, "mouse", 3],
    ["and so does one in hand", 0, "gold", "mouse", "gold"],
    ["a move", 0, 1, "drop", ["step"]],
    ["a choice", 0, 2, "touch", ["take", "promote"]],
    ["a drop", "gold", 1, "touch", ["drop"]],
    ["a move for the rules to refuse", 3, 1, "mouse", []],
    ["a drag onto one's own man is refused too", 0, 3, "drop", []],
  ];
  for (const [why, selected, picked, by, want] of cases) {
    const outcome = afterPick(tableau, selected, picked, by);
    assert.deepEqual(outcome.kind === "move" ? outcome.moves.map(({ action }) => action) : outcome.selected, want, why);
  }
});

test("the player is asked about a choice, and about a drop that can only face backward", () => {
  const backward = { ...drop, becomes: { role: "gold", facing: 4 } };
  const asked = [[take, promote], [backward], [drop], [promote], []].map((moves) => needsAsking(tableau, moves));
  assert.deepEqual(asked, [true, true, false, false, false]);
  assert.equal(needsAsking({ ...tableau, toMove: 1 }, [backward]), false);
});

test("a scene shows each route of the selected man once, and the check", () => {
  assert.deepEqual(sceneOfTableau(game, tableau, 0).movement, {
    movable: new Set([0, 3]),
    selected: 0,
    reach: new Set([1, 2]),
    checked: 3,
    routes: [
      { kind: "reach", steps: way(EAST, 0, 1) },
      { kind: "reach", steps: way(EAST, 0, 1, 2) },
      { kind: "check", steps: way(EAST, 2, 3) },
    ],
  });
});

test("the last move's route is shown only if every way crossed a seam", () => {
  const scene = sceneOfTableau(game, { ...tableau, checks: [] });
  const shown = (...routes: Step[][]) => annotated(scene, layout, { ...take, routes }, undefined).movement?.routes;
  assert.deepEqual(shown(way(WEST, 0, 3, 2)), [{ kind: "last", steps: way(WEST, 0, 3, 2) }]);
  assert.deepEqual(shown(way(WEST, 0, 3, 2), way(EAST, 0, 1, 2)), []);
});

test("a move on its way is shown made, and a drop leaves only the mover's hand", () => {
  assert.deepEqual(anticipated(tableau, promote).men, [
    { cell: 3, seat: 0, role: "king" },
    { cell: 2, seat: 0, role: "rook", promoted: true },
  ]);
  assert.deepEqual(anticipated(tableau, drop).hands, [[], [{ role: "gold", count: 1 }]]);
});

test("chess numbers pairs of moves and shogi each one, from wherever the game began", () => {
  const numbers = (firstSeat: 0 | 1, firstNumber: number, inPairs: boolean) =>
    numbered(["a", "b", "c"], { firstSeat, firstNumber }, inPairs).map(({ seat, number }) => `${seat}:${number}`);
  assert.deepEqual(numbers(0, 1, true), ["0:1.", "1:", "0:2."]);
  assert.deepEqual(numbers(1, 30, true), ["1:30…", "0:31.", "1:"]);
  assert.deepEqual(numbers(1, 30, false), ["1:30", "0:31", "1:32"]);
});
