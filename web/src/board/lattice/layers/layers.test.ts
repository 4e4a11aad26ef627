import assert from "node:assert/strict";
import { test } from "node:test";
import { ARROWS } from "../../flat/cover";
import { AXES, type Crystal } from "../crystal";
import { CUBIC, cellOf, DIAMOND, LAVES, nameOf } from "../fixtures";
import { arrange } from "./arrangement";
import { cursorIn, stepFrom } from "./cursor";
import { apart, stackOf } from "./stack";

const STACKS = [CUBIC, DIAMOND, LAVES].flatMap((crystal) =>
  AXES.map((axis) => ({ crystal, ...stackOf(crystal, axis) })),
);

test("the specimens have as many points and bonds as the rules' lattices", () => {
  const counts = [CUBIC, DIAMOND, LAVES].map(({ places, bonds }) => `${places.length} ${bonds.length}`);
  assert.deepEqual(counts, ["125 300", "75 112", "66 81"]);
});

test("each point is in one layer, which shows all its bonds", () => {
  for (const { crystal, layers } of STACKS) {
    const shown = layers.flatMap(({ sites, bonds, links }) => {
      const ends = [...bonds, ...bonds.map(([a, b]) => [b, a]), ...links.map(({ from, to }) => [from, to])];
      return sites.map(({ cell }) => ({
        cell,
        others: ends.flatMap(([a, b]) => (a?.cell === cell ? (b?.cell ?? []) : [])),
      }));
    });
    assert.deepEqual(
      shown.sort((a, b) => a.cell - b.cell).map(({ others }) => others.sort((a, b) => a - b)),
      crystal.neighbours,
    );
  }
});

test("no stone covers another, or the mark of a link", () => {
  for (const { sites, links } of STACKS.flatMap(({ layers }) => layers)) {
    for (const site of sites) {
      assert.ok(sites.every((other) => other === site || apart(site, other) > 1.1));
      assert.ok(links.every(({ to }) => apart(site, to) > 0.6));
    }
  }
});

test("in diamond a point has two neighbours above and two below", () => {
  const links = stackOf(DIAMOND, 2).layers[4]?.links.filter(({ from }) => from.cell === cellOf(DIAMOND, "4,4,4"));
  assert.deepEqual(
    links?.map(({ to, rising }) => `${nameOf(DIAMOND, to.cell)} ${rising ? "above" : "below"}`),
    ["3,3,5 above", "3,5,3 below", "5,3,3 below", "5,5,5 above"],
  );
});

function walk(crystal: Crystal, start: string, keys: string): string {
  const stack = stackOf(crystal, 2);
  let cell = cellOf(crystal, start);
  return keys.replace(/\w+/g, (key) => {
    cell = stepFrom(stack, cell, ARROWS[`Arrow${key}`] ?? assert.fail(key));
    return nameOf(crystal, cell);
  });
}

test("arrow keys follow x rightward and y upward, and stop at the edge", () => {
  assert.equal(walk(CUBIC, "3,3,1", "Right Right Up Up Left Down"), "4,3,1 4,3,1 4,4,1 4,4,1 3,4,1 3,3,1");
});

test("between staggered rows, down undoes up", () => {
  assert.equal(walk(DIAMOND, "4,4,4", "Up Down Right"), "2,6,4 4,4,4 8,4,4");
});

test("arrow keys reach every point of every layer", () => {
  for (const stack of STACKS) {
    for (const { level, sites } of stack.layers) {
      const reached = new Set([cursorIn(stack, level, null)]);
      for (const cell of reached) for (const arrow of Object.values(ARROWS)) reached.add(stepFrom(stack, cell, arrow));
      assert.deepEqual(reached, new Set(sites.map(({ cell }) => cell)));
    }
  }
});

test("in the next layer the cursor stands on a neighbour", () => {
  assert.equal(nameOf(CUBIC, cursorIn(stackOf(CUBIC, 0), 2, cellOf(CUBIC, "1,4,0"))), "2,4,0");
  assert.equal(nameOf(LAVES, cursorIn(stackOf(LAVES, 2), 5, cellOf(LAVES, "4,4,4"))), "3,4,5");
});

test("layers stand side by side if each is large enough", () => {
  assert.deepEqual(arrange(5, { width: 900, height: 600 }, 200), { columns: 3, side: 300 });
});

test("on a phone one layer is large, and all the thumbnails fit and can be tapped", () => {
  const pane = { width: 390, height: 490 };
  for (const layers of [5, 9, 17]) {
    const { side, columns, thumbnails } = arrange(layers, pane, 270);
    assert.ok(thumbnails && !thumbnails.beside && thumbnails.side >= 40 && side >= 380, `${layers} layers`);
    assert.ok(columns * thumbnails.side <= pane.width);
    assert.ok(side + Math.ceil(layers / columns) * thumbnails.side <= pane.height);
  }
});
