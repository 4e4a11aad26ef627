import assert from "node:assert/strict";
import { test } from "node:test";
import { parseHex } from "./palette";
import { Raster, type Shader } from "./raster";

function flat(red: number): Shader {
  return (_, pixels, offset) => pixels.fill(red, offset, offset + 1);
}

test("sheets that cross each show where they are nearer, with no gaps", () => {
  const raster = new Raster(4);
  const sheet = (left: number, right: number, red: number): void => {
    const row = (y: number) => [[0, y, left] as const, [3, y, right] as const];
    raster.strip(row(0), row(3), flat(red));
  };
  sheet(1, -1, 10);
  sheet(-1, 1, 20);
  const reds = [...raster.pixels.filter((_, i) => i % 4 === 0)];
  assert.deepEqual(reds, Array(4).fill([10, 10, 20, 20]).flat());
});

test("a colour reads the same after a minifier shortens it", () => {
  assert.deepEqual(parseHex(" #ff3300"), [1, 0.2, 0]);
  assert.deepEqual(parseHex("#f30"), [1, 0.2, 0]);
});
