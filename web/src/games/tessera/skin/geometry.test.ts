import assert from "node:assert/strict";
import { test } from "node:test";
import type { TesseraTile } from "../../../wire/arcade";
import { closeOn } from "./camera";
import { FlatLens } from "./flat-lens";
import type { Lens } from "./lens";
import { type Outline, RING, TUBE } from "./skin";
import { colourOf, traceTile } from "./tiles";
import { ELEVATION, normalSeenAt, TUBE_RADIUS } from "./torus";
import { TorusLens } from "./torus-lens";

type Point = [number, number];

const WIDE = { width: 1200, height: 800 };
const TALL = { width: 800, height: 1200 };
const AIM = { u: 7.5, v: 5.5 };

function near(got: readonly number[], want: readonly number[], within = 1e-9): void {
  assert.ok(
    got.length === want.length && got.every((n, i) => Math.abs(n - (want[i] ?? 0)) < within),
    `${got} is not ${want}`,
  );
}

/** Positive if counter-clockwise with y up. */
function area(points: Point[]): number {
  return points.reduce((sum, [x, y], i) => {
    const [nextX, nextY] = points[(i + 1) % points.length] ?? [x, y];
    return sum + (x * nextY - nextX * y) / 2;
  }, 0);
}

function traced(lens: Lens, outline: Outline): Point[] {
  const points: Point[] = [];
  const add = (x: number, y: number) => void points.push([x, y]);
  lens.trace({ moveTo: add, lineTo: add }, outline);
  return points;
}

test("a tile leans toward each side's pose as far as that side is split, across the seam too", () => {
  // Only its two lower corners.
  const tile: TesseraTile = {
    square: [0, 0, 1, 0],
    left: [
      [0.25, 0.25, 1, 0],
      [0.25, -0.25, 1, 0],
    ],
    right: [
      [0, 0, 0.75, -0.25],
      [0, 0, 0.75, 0.25],
    ],
  };
  const splits = [0.25, -0.1, ...Array<number>(RING - 2).fill(0)];
  const outline: Outline = [];
  traceTile(outline, 0, 3, splits, tile);
  near(outline, [0.25, 2.75, 0.9, 2.9]);
  traceTile(outline, 1, 0, splits, tile);
  near(outline, [1.1, 0.1, 2, 0]);
  traceTile(outline, RING - 1, 0, splits, tile);
  near(outline, [RING - 1, 0, RING - 0.25, 0.25]);
});

test("no tile has the colour of any of the eight round it, across the seams too", () => {
  for (const [x, y] of [
    [0, 0],
    [RING - 1, TUBE - 1],
    [4, 7],
  ] as const) {
    const around = [-1, 0, 1].flatMap((dx) =>
      [-1, 0, 1].map((dy) => colourOf((x + dx + RING) % RING, (y + dy + TUBE) % TUBE)),
    );
    assert.equal(around.filter((colour) => colour === colourOf(x, y)).length, 1);
  }
});

test("the lens puts each spot that faces the camera where a ray finds it, with nothing in front", () => {
  const lens = new TorusLens(WIDE, AIM, 1);
  const scale = (lens.cell * RING) / (2 * Math.PI);
  const [sin, cos] = [Math.sin(ELEVATION), Math.cos(ELEVATION)];
  let seen = 0;
  for (let u = 0; u < RING; u += 0.5) {
    for (let v = 0; v < TUBE; v += 0.25) {
      const theta = (2 * Math.PI * (u - AIM.u)) / RING - Math.PI / 2;
      const phi = (2 * Math.PI * (v - AIM.v)) / TUBE + ELEVATION;
      const facing = Math.sin(phi) * sin - Math.cos(phi) * Math.sin(theta) * cos;
      if (facing < -0.01) assert.ok(!lens.shows(u, v, 0));
      if (facing < 0.3) continue;
      const fromAxis = 1 + TUBE_RADIUS * Math.cos(phi);
      const right = fromAxis * Math.cos(theta);
      const up = fromAxis * Math.sin(theta) * sin + TUBE_RADIUS * Math.sin(phi) * cos;
      near(traced(lens, [u, v]).flat(), [600 + right * scale, 400 - up * scale], 1e-6);
      near([normalSeenAt(right, up)?.[2] ?? 0], [facing], 0.005);
      seen++;
    }
  }
  assert.ok(seen > 600);
});

test("a spot behind the horizon is folded onto it", () => {
  const lens = new TorusLens(WIDE, AIM, 1);
  near(traced(lens, [AIM.u, AIM.v - 3.2]).flat(), traced(lens, [AIM.u, AIM.v - TUBE / 4]).flat());
});

test("a tall screen turns the doughnut a quarter, and no view mirrors it", () => {
  const corner = [AIM.u, AIM.v, AIM.u + 0.1, AIM.v, AIM.u, AIM.v + 0.1];
  const [wide, tall] = [traced(new TorusLens(WIDE, AIM, 1.6), corner), traced(new TorusLens(TALL, AIM, 1.6), corner)];
  near(
    tall.flat(),
    wide.flatMap(([x, y]) => [y, 1200 - x]),
  );
  const flat = traced(new FlatLens(WIDE, AIM, 2.4), corner);
  for (const points of [wide, tall, flat]) assert.ok(area(points) < 0, "the screen's y runs down");
  const nearlySquare = traced(new TorusLens({ width: 1000, height: 1149 }, AIM, 1), corner);
  near([nearlySquare[0]?.[0] ?? 0], [500]);
});

test("zoom grows round the aim point", () => {
  const roomy = { width: 1000, height: 1140 };
  const aimAt = (zoom: number) => traced(new TorusLens(roomy, AIM, zoom), [AIM.u, AIM.v]).flat();
  near(aimAt(1.6), aimAt(1));
  near([new TorusLens(roomy, AIM, 2.4).cell], [2.4 * new TorusLens(roomy, AIM, 1).cell]);
});

test("the flat view repeats the board to fill the screen", () => {
  const lens = new FlatLens({ width: 600, height: 1440 }, AIM, 1);
  near(traced(lens, [AIM.u + RING, AIM.v]).flat(), [300, 1320, 300, 720, 300, 120]);
});

test("the camera closes on its goal the short way round, whatever the frame rate", () => {
  const [from, goal] = [
    { u: 23, v: 1 },
    { u: 1, v: 9 },
  ];
  const share = 1 - 1 / Math.E;
  near(Object.values(closeOn(from, goal, 90)), [23 + 2 * share, 1 - 2 * share]);
  near(Object.values(closeOn(closeOn(from, goal, 30), goal, 60)), Object.values(closeOn(from, goal, 90)));
});
