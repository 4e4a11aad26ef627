// A small ball-and-stick picture of a lattice, painted from back to front on a plain canvas.
import type { Owner } from "../scene";
import { type Palette, paletteAt, type Theme } from "../shapes/palette";
import { add, cross, dot, subtract, unit, type Vec } from "../shapes/vector";
import { specimenOf } from "./specimens";

interface Sitting {
  /** The greatest coordinate of the piece shown. */
  most: number;
  eye: Vec;
  /** A stone's radius, in the lattice's units. */
  radius: number;
}

const SITTINGS: Readonly<Record<string, Sitting>> = {
  cubic: { most: 2, eye: [0.42, -1, 0.3], radius: 0.27 },
  diamond: { most: 6, eye: [0.82, -1, 0.16], radius: 0.62 },
  laves: { most: 8, eye: [0.13, -1, 0.1], radius: 0.62 },
};

/** A point in the picture, which runs from -1 to 1. Nearness runs from 0 to 1. */
interface Ball {
  x: number;
  y: number;
  nearness: number;
  owner?: Owner;
}

/** Leaves the canvas blank for a name that is no lattice's. */
export function* develop(canvas: HTMLCanvasElement, size: number, name: string, theme: Theme): Generator<void> {
  const [context, sitting] = [canvas.getContext("2d"), SITTINGS[name]];
  if (!context || !sitting) return;
  const { balls, bonds, radius } = pose(name, sitting);
  yield;
  canvas.width = canvas.height = size;
  context.setTransform(size / 2, 0, 0, size / 2, size / 2, size / 2);
  const brush = { context, palette: paletteAt(canvas), theme, radius };
  const strokes = [
    ...balls.map((ball) => ({ nearness: ball.nearness, paint: () => paintBall(brush, ball) })),
    ...bonds.map(([a, b]) => ({
      nearness: Math.min(a.nearness, b.nearness) - 1e-6,
      paint: () => paintBond(brush, a, b),
    })),
  ];
  for (const { paint } of strokes.sort((a, b) => a.nearness - b.nearness)) paint();
  canvas.toggleAttribute("data-painted", true);
}

function pose(name: string, { most, eye, radius }: Sitting): { balls: Ball[]; bonds: [Ball, Ball][]; radius: number } {
  const { places, bonds } = specimenOf(name, most);
  const middle = places.reduce<Vec>((sum, place) => add(sum, place, 1 / places.length), [0, 0, 0]);
  const toEye = unit(eye);
  const right = unit(cross([0, 0, 1], toEye));
  const seen = places.map((place): Vec => {
    const from = subtract(place, middle);
    return [dot(from, right), dot(from, cross(right, toEye)), dot(from, toEye)];
  });
  const reach = 1.06 * (Math.max(...seen.flatMap(([x, y]) => [Math.abs(x), Math.abs(y)])) + radius);
  const depth = Math.max(...seen.map(([, , z]) => Math.abs(z)));
  const balls = seen.map(([x, y, z]): Ball => ({ x: x / reach, y: y / reach, nearness: (1 + z / depth) / 2 }));
  // Each side has the stones nearest to a spot at the front.
  for (const owner of [0, 1] as const) {
    const [x, y] = owner === 0 ? [-0.35, 0.25] : [0.35, -0.2];
    const away = (ball: Ball) => Math.hypot(ball.x - x, ball.y - y, 1.5 * (ball.nearness - 0.9));
    for (const ball of balls.toSorted((a, b) => away(a) - away(b)).slice(0, 4)) ball.owner = owner;
  }
  return { balls, bonds: bonds.map((bond) => bond.map((end) => balls[end]) as [Ball, Ball]), radius: radius / reach };
}

interface Brush {
  context: CanvasRenderingContext2D;
  palette: Palette;
  theme: Theme;
  radius: number;
}

/** A token's colour, made brighter or darker, and the more like the sky the farther it is. */
function shade({ palette }: Brush, token: string, nearness: number, light = 1): string {
  const colour = add([0, 0, 0], palette(token), light);
  const hazed = add(colour, subtract(palette("sky"), colour), 0.7 * (1 - nearness));
  return `rgb(${hazed.map((share) => 255 * share).join(" ")})`;
}

function paintBond(brush: Brush, a: Ball, b: Ball): void {
  const { context, theme, radius } = brush;
  const chained = a.owner !== undefined && a.owner === b.owner;
  const token = theme === "plain" ? "board-line" : chained ? ["man-dark-trim", "stone-light"][a.owner ?? 0] : "board";
  context.strokeStyle = shade(brush, token ?? "board", (a.nearness + b.nearness) / 2);
  context.lineWidth = radius * (chained ? 0.5 : 0.24);
  context.stroke(new Path2D(`M${a.x} ${a.y}L${b.x} ${b.y}`));
}

function paintBall(brush: Brush, { x, y, nearness, owner }: Ball): void {
  const { context, theme } = brush;
  const radius = brush.radius * (owner === undefined ? 0.5 : 1);
  const token = owner === undefined ? "board" : owner === 0 ? "stone-dark" : "stone-light";
  const [near, gain] = [owner === undefined ? nearness : 1, owner === 0 ? 1.55 : 1];
  const gloss = context.createRadialGradient(x - 0.35 * radius, y - 0.4 * radius, 0, x, y, radius);
  gloss.addColorStop(0, shade(brush, token, near, 1.45 * gain));
  gloss.addColorStop(1, shade(brush, token, near, 0.7 * gain));
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = theme === "plain" ? shade(brush, token, near) : gloss;
  context.fill();
  if (theme !== "plain") return;
  context.strokeStyle = shade(brush, "board-line", near);
  context.lineWidth = 0.14 * brush.radius;
  context.stroke();
}
