// How a pixel of a shape's picture is coloured. These run a million times, so they allocate nothing.
import type { Palette } from "./palette";
import type { Shader } from "./raster";
import { parsePoints, type Still } from "./stills";
import type { Vec } from "./vector";

const { abs, floor, max, min, round, sqrt } = Math;

/** Where each value lies in a vertex. Stones have only those up to V. */
const [NEAR, NX, NY, NZ, U, V, CELL_WIDTH, CELL_HEIGHT, CLOUD, VEIN, SHADOW, GLOW] = [
  2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13,
];

const MILK: Vec = [0.84, 0.96, 0.87];
const SHADE: Vec = [0.3, 0.45, 0.4];

let red = 0;
let green = 0;
let blue = 0;

/** Lays a colour over the pixel being mixed. */
function coat(colour: Vec, opacity: number): void {
  if (opacity <= 0) return;
  const share = min(opacity, 1);
  red += (colour[0] - red) * share;
  green += (colour[1] - green) * share;
  blue += (colour[2] - blue) * share;
}

/** Writes the mixed pixel, under the moon at the upper left and a lantern at the lower right. */
function light(values: Float32Array, pixels: Uint8ClampedArray, offset: number, ambient: number, lit: boolean): void {
  let x = values[NX] ?? 0;
  let y = values[NY] ?? 0;
  let z = values[NZ] ?? 0;
  const towardEye = (z < 0 ? -1 : 1) / sqrt(x * x + y * y + z * z);
  x *= towardEye;
  y *= towardEye;
  z *= towardEye;
  const moon = 0.5 - 0.24 * x + 0.31 * y + 0.31 * z;
  const body = lit
    ? (ambient + (1.16 - ambient) * moon * moon) * (0.94 + 0.2 * (values[NEAR] ?? 0))
    : 0.62 + 0.42 * moon;
  // Schlick's stand-in for a high power, once tight and once broad.
  const mirror = max(0, 0.9 * z - 0.267 * x + 0.344 * y);
  const gloss = lit ? (0.42 * mirror) / (260 - 259 * mirror) + (0.1 * mirror) / (16 - 15 * mirror) : 0;
  const rim = lit ? (1 - z) * (1 - z) : 0;
  const warm = 1.4 * rim * (1 - z) * max(0, 0.85 * x - 0.5 * y);
  const cool = gloss + 0.3 * rim * max(0, 0.3 - 0.6 * x + 0.6 * y);
  pixels[offset] = 255 * (red * body + 0.85 * cool + 0.95 * warm);
  pixels[offset + 1] = 255 * (green * body + 0.95 * cool + 0.52 * warm);
  pixels[offset + 2] = 255 * (blue * body + cool + 0.14 * warm);
}

export function stoneShader(colour: Vec, outline: Vec, lit: boolean): Shader {
  return (values, pixels, offset) => {
    coat(colour, 1);
    // A tint of jade keeps a white stone's lit side from burning out.
    if (lit && colour[1] > 0.5) coat(SHADE, 0.2);
    if (!lit && abs((values[V] ?? 0) - 0.5) < 0.2) coat(outline, 1);
    light(values, pixels, offset, lit && colour[1] > 0.5 ? 0.72 : 0.6, lit);
  };
}

/** `line` is half the width of a grid line, as a share of the shape's radius. */
export function boardShader(still: Still, palette: Palette, line: number, lit: boolean): Shader {
  const { columns, rows, ground } = still;
  const [lightSquare, darkSquare] = [palette("square-light"), palette("square-dark")];
  /** Lines run through points, and between squares. */
  const shift = ground === "points" ? 0 : 0.5;
  const [board, deep, ink, gold] = [
    palette("board"),
    palette("board-deep"),
    palette("board-line"),
    palette("mark-path"),
  ];
  const free = [...still.seams].map((seam) => seam === "-");
  const borders = [...still.seams].map((seam, side) => (free[side] ? (lit ? MILK : ink) : palette(`seam-${seam}`)));
  const runs: string[] = new Array(columns * rows).fill("");
  for (const { x, y, run } of parsePoints(still.lit)) runs[y * columns + x] = run;
  /** Full within `half` of a line, with a soft edge. */
  const within = (distance: number, half: number): number => min(1, (half - distance) / line + 0.5);

  return (values, pixels, offset) => {
    const x = (values[U] ?? 0) * columns;
    const y = (values[V] ?? 0) * rows;
    const width = values[CELL_WIDTH] ?? 0;
    const height = values[CELL_HEIGHT] ?? 0;
    coat(deep, 1);
    const cloud = values[CLOUD] ?? 0;
    const vein = values[VEIN] ?? 0;
    if (lit) coat(board, 1.5 * cloud);
    if (ground === "chequered") coat((floor(x) + floor(y)) % 2 ? darkSquare : lightSquare, 1);
    if (lit) {
      coat(MILK, cloud * (0.1 * cloud + 0.42 / (1 + 18 * abs(vein - round(vein)))));
      coat(ink, 0.7 * (values[SHADOW] ?? 0));
      coat(gold, 0.5 * (values[GLOW] ?? 0));
    }
    const toColumn = abs(((x + shift) % 1) - 0.5) * width;
    const toRow = abs(((y + shift) % 1) - 0.5) * height;
    const inMargin =
      (free[0] && abs(x - columns / 2) > columns / 2 - 0.48 + shift) ||
      (free[2] && abs(y - rows / 2) > rows / 2 - 0.48 + shift);
    if (!inMargin && ground !== "chequered") coat(ink, within(min(toColumn, toRow), line) * (lit ? 0.62 : 1));
    for (let side = 0; side < 4; side++) {
      const toSide = side < 2 ? (side ? columns - x : x) * width : (side > 2 ? rows - y : y) * height;
      coat(borders[side] ?? ink, within(toSide, 0.008 + 2 * line) * (free[side] && lit ? 0.7 : 1));
    }
    const run = runs[floor(y) * columns + floor(x)];
    if (run) coat(gold, within(run === "-" ? toRow : run === "|" ? toColumn : min(toRow, toColumn), 0.006 + 2 * line));
    light(values, pixels, offset, 0.52, lit);
  };
}
