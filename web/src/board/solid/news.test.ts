import assert from "node:assert/strict";
import { test } from "node:test";
import type { Scene, Study } from "../scene";
import { openingOf } from "./news";

test("a position of Go opens on its last move or else on a stone, and other games on the home view", () => {
  const study: Study = { chains: new Map(), touched: null, dead: new Set(), territory: new Map() };
  const scene: Scene = {
    pieces: new Map([3, 7].map((cell) => [cell, { owner: 0 }])),
    targets: new Set(),
    preview: null,
    marks: { last: [7], pending: [], hint: [] },
    paths: [],
  };
  assert.equal(openingOf({ ...scene, study }), 7);
  assert.equal(openingOf({ ...scene, study, marks: { ...scene.marks, last: [] } }), 3);
  assert.equal(openingOf(scene), undefined);
});
