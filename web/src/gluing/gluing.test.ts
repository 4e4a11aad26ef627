import assert from "node:assert/strict";
import { test } from "node:test";
import type { Survey } from "../wire/topology";
import { BLANK, boardOf, draftOf, flip, glue, removeChart, unglue, usualArrow } from "./draft";
import { topologyName } from "./names/names";

const edge = (name: string) => ({ chart: Number(name[0]) - 1, way: 2 * "nesw".indexOf(name.charAt(1)) });
const THREE = [
  ["1e", "2w"],
  ["2e", "3w"],
  ["3n", "1n"],
].reduce((draft, [a = "", b = ""]) => glue(draft, usualArrow(edge(a)), edge(b)), { ...BLANK, charts: 3 });

test("edges are glued face up until an arrow is flipped", () => {
  assert.equal(boardOf(THREE).surface, "custom:1e-2w.2e-3w.3n-1n.3");
  assert.equal(boardOf(flip(THREE, edge("3w"))).surface, "custom:1e-2w.2ex3w.3n-1n.3");
  assert.deepEqual(boardOf(flip(flip(THREE, edge("3w")), edge("2e"))), boardOf(THREE));
});

test("a removed chart takes its seams, and the others keep their letters", () => {
  const left = removeChart(THREE, 1);
  assert.equal(boardOf(left).surface, "custom:2n-1n.2");
  assert.equal(left.seams[0]?.mark, 2);
  const again = glue(unglue(THREE, edge("2w")), usualArrow(edge("1s")), edge("2s"));
  assert.deepEqual(
    again.seams.map(({ mark }) => mark),
    [1, 2, 0],
  );
});

test("a surveyed board is drawn as it was named", () => {
  const pairs = [
    { a: edge("1n"), b: edge("1e"), mirrored: false },
    { a: edge("1s"), b: edge("2w"), mirrored: true },
  ];
  assert.equal(boardOf(draftOf({ charts: 2, pairs } as Survey, 5)).surface, "custom:1n-1e.1sx2w.2");
});

test("every surface has a name", () => {
  for (const [orientable, genus, boundaries, name] of [
    [true, 0, 0, "Sphere"],
    [true, 0, 1, "Disc"],
    [true, 0, 3, "Pair of pants"],
    [true, 0, 4, "Sphere with 4 holes"],
    [true, 2, 0, "Double torus"],
    [true, 4, 0, "Surface of genus 4"],
    [false, 1, 1, "Möbius strip"],
    [false, 1, 2, "Projective plane with 2 holes"],
    [false, 2, 1, "Klein bottle with one hole"],
    [false, 3, 0, "Surface of 3 cross-caps"],
  ] as const) {
    assert.equal(topologyName({ orientable, genus, boundaries, euler: 0 }), name);
  }
});
