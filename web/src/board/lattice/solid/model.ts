// One lattice in one theme, as a three.js scene.
import { Vector3, Scene as World } from "three";
import { Arrivals } from "../../solid/arrivals";
import type { Frame } from "../../solid/frames";
import type { Look } from "../../solid/look";
import { Marks } from "../../solid/marks";
import type { Body } from "./body";
import { Cloud } from "./cloud";
import { type Part, partsOf, type Showing } from "./parts";
import { Plate } from "./plate";

/** The most parts in one place: a point, a stone, a square or a cross, and a ring. */
const PARTS_A_POINT = 4;

export class Model extends World {
  private readonly plate: Plate;
  private readonly cloud: Cloud;
  private readonly marks: Marks;
  private readonly arrivals = new Arrivals();
  /** Worked out when a frame is drawn, and kept while only the camera moves. */
  private parts: Part[] | undefined;

  constructor(
    private readonly body: Body,
    private readonly look: Look,
  ) {
    super();
    const [front, up] = [new Vector3(0, 0, 1), new Vector3(0, 1, 0)];
    const frames = body.centres.map((centre): Frame => ({ centre, front, up, radius: body.stone, rise: [0, 0] }));
    this.plate = new Plate(body, look);
    this.cloud = new Cloud(PARTS_A_POINT * frames.length + body.crystal.bonds.length, look);
    this.marks = new Marks(frames, look);
    this.add(this.plate, this.cloud, this.marks);
  }

  show({ scene, hovered, slice, sliced }: Showing, animate: boolean): void {
    this.plate.show(slice, sliced);
    // These few marks show through everything. The study's are many, and take their turn among the parts.
    this.marks.show({ ...scene, study: undefined }, hovered, false);
    this.arrivals.note(scene.pieces, animate, performance.now());
    this.parts = undefined;
  }

  /** Readies it to be seen from a place at a time, and says whether any stone has yet to settle. */
  advance(showing: Showing, eye: Vector3, now: number): boolean {
    if (this.arrivals.settling) this.parts = undefined;
    this.arrivals.advance(now);
    this.parts ??= partsOf(this.body, showing, this.look.theme, (cell) => this.arrivals.scaleOf(cell, now));
    this.cloud.show(this.parts, eye);
    return this.arrivals.settling;
  }
}
