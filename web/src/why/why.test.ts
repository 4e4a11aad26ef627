import assert from "node:assert/strict";
import { test } from "node:test";
import { cellNamed, GENUS2_SHOGI, KLEIN_CHESS, KLEIN_SHOGI, slideFrom } from "../board/flat/fixtures";
import { offsetOf } from "../board/scene";
import { SAMPLED } from "../sweep";
import type { Layout } from "../wire/diagram";
import type { Crossing, Finding } from "../wire/why";
import { pictureOf } from "./picture";
import { keyOf, labelOf, layPaths, poseOf } from "./unrolling";
import { type Reader, sentenceOf, tabsOf } from "./wording";

const [UP, UP_RIGHT, RIGHT, DOWN, DOWN_LEFT, LEFT] = [0, 1, 2, 4, 5, 6];

test("every slide unrolls to a straight line, which the picture holds with one tile at each place", () => {
  for (const layout of [KLEIN_CHESS, KLEIN_SHOGI, GENUS2_SHOGI]) {
    for (const [i, name] of layout.names.entries()) {
      if (SAMPLED && i % 5 !== 0) continue;
      const [direction, flipped] = [(i + (i >> 3)) % 8, i % 3 === 0];
      const steps = slideFrom(layout, name, direction, 20);
      const [line = []] = layPaths(layout, [steps], flipped);
      const [dx, dy] = offsetOf(flipped ? direction + 4 : direction);
      assert.deepEqual(
        line.map((tile) => [tile.cell, keyOf(tile)]),
        steps.map(({ cell }, n) => [cell, `${n * dx},${n * dy}`]),
      );
      for (const whole of [false, true]) {
        const { tiles, box, scale } = pictureOf(layout, line, { width: 358, height: 230 }, whole);
        assert.equal(new Set(tiles.map(keyOf)).size, tiles.length);
        assert.ok(line.every((tile) => tiles.includes(tile)));
        assert.ok(box.width * scale <= 358);
      }
    }
  }
});

test("beyond a reversed seam lies a whole mirrored copy, whose files count the other way", () => {
  const [line = []] = layPaths(KLEIN_CHESS, [slideFrom(KLEIN_CHESS, "b14", UP, 1)], false);
  const [home, beyond] = line;
  assert.ok(home && beyond);
  assert.equal(poseOf(beyond, home), "mirrored");
  const { tiles } = pictureOf(KLEIN_CHESS, line, { width: 358, height: 230 }, true);
  const filesAt = (y: number) =>
    tiles
      .filter((tile) => tile.y === y)
      .sort((a, b) => a.x - b.x)
      .map((tile) => labelOf(KLEIN_CHESS, tile, UP))
      .join("");
  assert.deepEqual([tiles.length, filesAt(0), filesAt(-1)], [2 * 8 * 14, "abcdefgh", "hgfedcba"]);
});

function reader(layout: Layout, flipped: boolean): Reader {
  const men = { figureName: ({ role }: { role: string }) => role, pieceOf: () => ({ owner: 0 as const }) };
  return { layout, flipped, game: { seatName: (seat) => (seat === 0 ? "Sente" : "Gote"), men } };
}

const square = (name: string) => cellNamed(KLEIN_SHOGI, name);
const CROSSING: Crossing = {
  leaves: { cell: square("1e"), toward: UP_RIGHT, side: RIGHT },
  returns: { cell: square("9o"), toward: DOWN_LEFT, side: LEFT },
  mirrored: true,
  turns: 2,
};
const SILVER: Finding = {
  kind: "move",
  man: { cell: square("1e"), seat: 0, role: "silver" },
  target: square("9o"),
  becomes: { role: "silver", facing: DOWN },
  way: 1,
  ways: 1,
  crossings: [CROSSING],
};

const words = (finding: Finding, flipped = false) =>
  sentenceOf(reader(KLEIN_SHOGI, flipped), finding)
    .filter((part) => typeof part === "string")
    .join("");

test("a flipped board swaps sides and facings, and keeps its labels", () => {
  assert.equal(
    words(SILVER),
    "Sente’s silver goes from 1e to 9o: it leaves on the right at rank e, returns on the left at rank o, mirrored. The seam has turned it to face down.",
  );
  assert.equal(
    words(SILVER, true),
    "Sente’s silver goes from 1e to 9o: it leaves on the left at rank e, returns on the right at rank o, mirrored. The seam has turned it to face up.",
  );
});

test("only three crossings are told, and the rest are counted", () => {
  const told = words({ ...SILVER, crossings: Array(6).fill(CROSSING) });
  assert.equal(told.match(/leaves/g)?.length, 3);
  assert.match(told, /for 6 crossings in all/);
});

test("no two findings share a name", () => {
  const check = (name: string, way: number): Finding => ({
    ...SILVER,
    kind: "check",
    way,
    man: { ...SILVER.man, cell: square(name) },
  });
  assert.deepEqual(tabsOf(reader(KLEIN_SHOGI, false), [SILVER, check("5e", 1), check("5e", 2), check("2b", 1)]), [
    "Move",
    "Check 5e (1)",
    "Check 5e (2)",
    "Check 2b",
  ]);
});
