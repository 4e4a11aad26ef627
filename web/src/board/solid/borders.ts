// The seams, rims and cone points of a board.

import { BufferGeometry, Group, type Mesh } from "three";
import { SEAM_COLOURS } from "../seam-marks";
import type { Vec } from "../shapes/vector";
import { placeOf } from "./chart";
import { cord } from "./cords";
import { chevronsOn, curveAlong, freeEdgesOf, lipsOf } from "./curves";
import type { Form } from "./form";
import { type Look, ORDER } from "./look";
import { type Strand, tubesOf } from "./tubes";

const SEAM_RADIUS = 0.0075;
const CHEVRON_SIZE = 0.045;
const PALE_JADE: Vec = [0.66, 0.84, 0.73];

/** Each seam's strands, and then the rims' and the cone points'. */
function strandsOf({ chart, layout }: Form, plain: boolean): Strand[][] {
  const seams = layout.seams.map((seam, index) => [
    ...lipsOf(chart, seam).map((curve) => ({ curve, radius: SEAM_RADIUS })),
    // Seam i has i + 1 chevrons, so that colour is not all that tells seams apart.
    ...chevronsOn(chart, seam, index + 1, CHEVRON_SIZE).map((curve) => ({ curve, radius: 0.85 * SEAM_RADIUS })),
  ]);
  const rims = freeEdgesOf(layout).map((edge) => ({ curve: curveAlong(chart, edge), radius: plain ? 0.006 : 0.011 }));
  const beads = layout.cones.map(({ x, y }) => ({ curve: [placeOf(chart, x, y)], radius: 0.019 }));
  return [...seams, rims, beads];
}

export class Borders extends Group {
  private readonly plain: boolean;
  private readonly cords: Mesh[];

  constructor(form: Form, look: Look) {
    super();
    this.plain = look.theme === "plain";
    const colours = [
      ...form.layout.seams.map((_, index) => look.palette(`seam-${index % SEAM_COLOURS}`)),
      this.plain ? look.palette("board-line") : PALE_JADE,
      look.palette(this.plain ? "board-line" : "accent"),
    ];
    this.cords = colours.map((colour) => cord(look, new BufferGeometry(), { colour }, ORDER.solid));
    this.add(...this.cords);
    this.reshape(form);
  }

  reshape(form: Form): void {
    const strands = strandsOf(form, this.plain);
    for (const [i, mesh] of this.cords.entries()) {
      mesh.geometry.dispose();
      mesh.geometry = tubesOf(strands[i] ?? []);
      mesh.visible = Boolean(strands[i]?.length);
    }
  }
}
