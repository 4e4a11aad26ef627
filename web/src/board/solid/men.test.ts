// Boards of men: how they lie, where they are seen from, and how a man stands and is picked.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Ray, Vector3 } from "three";
import type { Piece } from "../scene";
import { cameraFor, homePose } from "./camera";
import { placeOf } from "./chart";
import { chevronsOn, curveAlong } from "./curves";
import { CHESS_BOARDS, formOfBoard, SHOGI_BOARDS } from "./fixtures";
import { pixelOf } from "./form";
import { FACES, heightOf, stanceOf } from "./frames";

const BOX = { width: 500, height: 500 };
const MAN: Piece = { owner: 0, art: { id: "man", layers: [] } };

const GAMES = [
  { game: "chess", boards: CHESS_BOARDS, kings: (rows: number) => [8 * (rows - 1) + 4, 8 * (rows - 8) + 4] },
  { game: "shogi", boards: SHOGI_BOARDS, kings: () => [9 * 8 + 4, 4] },
];

for (const { game, boards, kings } of GAMES) {
  for (const [surface, layout] of Object.entries(boards)) {
    const form = formOfBoard(layout);
    const { chart, frames } = form;

    test(`${game} ${surface}: the shape is sewn along the board's own seams`, () => {
      for (const [index, seam] of layout.seams.entries()) {
        const [one, other] = seam.arrows.map((arrow) => curveAlong(chart, arrow));
        assert.ok(one?.every((point, i) => point.distanceTo(other?.[i] ?? new Vector3()) < 1e-6));
        assert.ok(chevronsOn(chart, seam, index + 1, 0.05).every(([tip]) => tip && Number.isFinite(tip.length())));
      }
    });

    test(`${game} ${surface}: each side's home view shows its king`, () => {
      for (const [side, king] of kings(layout.height).entries()) {
        assert.ok(pixelOf(form, homePose(chart, side === 1), BOX, king), `side ${side}`);
      }
    });

    test(`${game} ${surface}: on either face a man is unmirrored, unstretched and points as he faces`, () => {
      for (const [cell, frame] of frames.entries()) {
        const [x, y] = [(cell % layout.width) + 0.5, Math.floor(cell / layout.width) + 0.5];
        const downward = placeOf(chart, x, y + 0.25).sub(placeOf(chart, x, y - 0.25));
        for (const [face, facing] of FACES.flatMap((face) => [0, 4].map((facing) => [face, facing] as const))) {
          const stance = stanceOf(frame, face, facing);
          const [right, forward, top] = [new Vector3(), new Vector3(), new Vector3()];
          stance.extractBasis(right, forward, top);
          assert.ok(stance.determinant() > 0 && top.dot(frame.front) * face > 0);
          assert.ok(Math.abs(right.length() - forward.length()) + Math.abs(right.dot(forward)) < 1e-9);
          assert.ok(Math.abs(forward.angleTo(downward) - (facing === 4 ? 0 : Math.PI)) < 1e-6);
        }
      }
    });
  }
}

test("on a long torus the files run round the ring, and the front is still the outside", () => {
  const { frames } = formOfBoard(SHOGI_BOARDS.torus);
  const middleFile = frames.filter((_, cell) => cell % 9 === 4);
  assert.ok(middleFile.every(({ centre, front }) => centre.length() > 0.99 && front.dot(centre) > 0.99));
});

test("a man stands higher where the surface curves up round him", () => {
  const [frame] = formOfBoard(CHESS_BOARDS.cylinder).frames;
  assert.ok(frame && heightOf(frame, -1) > heightOf(frame, 1) + 0.1 * frame.radius);
});

test("flipping the plane turns it upside down, and does not mirror it", () => {
  const { chart, frames } = formOfBoard(CHESS_BOARDS.plane);
  const corner = (flipped: boolean) =>
    frames[0]?.centre.clone().project(cameraFor(chart, homePose(chart, flipped), BOX));
  assert.deepEqual(
    [corner(false), corner(true)].map((spot) => spot && [Math.sign(spot.x), Math.sign(spot.y)]),
    [
      [-1, 1],
      [1, -1],
    ],
  );
});

test("a man's top picks his own square, not the one behind him, on both faces", () => {
  const { picker, frames } = formOfBoard(SHOGI_BOARDS.plane);
  const frame = frames[40];
  assert.ok(frame);
  for (const face of FACES) {
    const farEdge = new Vector3(0.7 * frame.radius, 0, 0.95 * face * heightOf(frame, face));
    const skimming = new Ray(new Vector3(-3, 0, face)).lookAt(farEdge);
    assert.deepEqual([picker.pick(skimming, [], false), picker.pick(skimming, [[40, MAN]], false)], [41, 40]);
  }
});
