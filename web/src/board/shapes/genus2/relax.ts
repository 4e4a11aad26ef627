// Slides a net over the shape until its quads are as square and as equal as they can be.
import { add, cross, dot, subtract, type Vec } from "../vector";
import { type Foothold, project } from "./field";
import type { Net } from "./net";

/** How much equal areas count for, against square corners. */
const EVENNESS = 8;
/** The share of its last displacement that a knot repeats. */
const MOMENTUM = 0.9;

const ZERO: Vec = [0, 0, 0];

/** A vertex of the net, which stays on the shape as it moves. */
export class Knot {
  hold: Foothold;
  private drift = ZERO;
  /** The energy's gradient here and a measure of its curvature, summed since the last move. */
  private readonly load = { x: 0, y: 0, z: 0, stiffness: 0 };

  constructor(place: Vec) {
    this.hold = project(place, 1);
  }

  /** Adds p·edge + q·turn to the gradient. */
  pull(edge: Vec, p: number, turn: Vec, q: number, stiffness: number): void {
    const { load } = this;
    load.x += p * edge[0] + q * turn[0];
    load.y += p * edge[1] + q * turn[1];
    load.z += p * edge[2] + q * turn[2];
    load.stiffness += stiffness;
  }

  move(): void {
    const { load } = this;
    const { place } = this.hold;
    const coasted = add(place, this.drift, MOMENTUM);
    this.hold = project(add(coasted, [load.x, load.y, load.z], -0.5 / load.stiffness), 1);
    this.drift = subtract(this.hold.place, place);
    load.x = load.y = load.z = load.stiffness = 0;
  }
}

/** A corner of a quad, with its edges a to the next corner and b to the previous one. */
class Corner {
  private a = ZERO;
  private b = ZERO;
  private squares = 0;
  area = 0;

  constructor(
    private readonly own: Knot,
    private readonly next: Knot,
    private readonly previous: Knot,
  ) {
    this.measure();
  }

  measure(): void {
    const { place, normal } = this.own.hold;
    this.a = subtract(this.next.hold.place, place);
    this.b = subtract(this.previous.hold.place, place);
    this.squares = dot(this.a, this.a) + dot(this.b, this.b);
    // Signed by the normal, or the net would crumple; and never nothing, so that a folded corner can open.
    this.area = Math.max(dot(normal, cross(this.a, this.b)), this.squares / 100);
  }

  /** Loads the three knots with the gradient of squares/area + EVENNESS·(area/mean + mean/area). */
  pull(mean: number): void {
    const { a, b, area, squares } = this;
    const { normal } = this.own.hold;
    const urge = (squares + EVENNESS * mean) / (area * area);
    const byArea = EVENNESS / mean - urge;
    const stiffness = (urge * squares) / area;
    const [aWidens, bWidens] = [cross(b, normal), cross(normal, a)];
    this.next.pull(a, 2 / area, aWidens, byArea, stiffness);
    this.previous.pull(b, 2 / area, bWidens, byArea, stiffness);
    this.own.pull(add(a, b), -2 / area, add(aWidens, bWidens), -byArea, stiffness);
  }
}

export function relax({ vertices, quads }: Net<Knot>, steps: number): void {
  const corners = quads.flatMap(([a, b, c, d]) => [
    new Corner(a, b, d),
    new Corner(b, c, a),
    new Corner(c, d, b),
    new Corner(d, a, c),
  ]);
  for (let step = 0; step < steps; step++) {
    const mean = corners.reduce((sum, { area }) => sum + area, 0) / corners.length;
    for (const corner of corners) {
      corner.measure();
      corner.pull(mean);
    }
    for (const knot of vertices) knot.move();
  }
}
