// The seams, rims and cone points of a board.
import { Group } from "three";
import type { Vec } from "../shapes/vector";
import { placeOf } from "./chart";
import { cord } from "./cords";
import { chevronsOn, curveAlong, freeEdgesOf } from "./curves";
import type { Form } from "./form";
import { type Look, ORDER } from "./look";
import { type Strand, tubesOf } from "./tubes";

const SEAM_COLOURS = 6;
const SEAM_RADIUS = 0.0075;
const CHEVRON_SIZE = 0.045;
const PALE_JADE: Vec = [0.66, 0.84, 0.73];

/** Seam i has i + 1 chevrons, so that colour is not all that tells seams apart. */
export function bordersOf({ chart, layout }: Form, look: Look): Group {
  const plain = look.theme === "plain";
  const group = new Group();
  const add = (colour: Vec, strands: Strand[]): void => {
    if (strands.length > 0) group.add(cord(look, tubesOf(strands), { colour }, ORDER.solid));
  };
  for (const [index, seam] of layout.seams.entries()) {
    const curves = [curveAlong(chart, seam.arrows[0]), ...chevronsOn(chart, seam, index + 1, CHEVRON_SIZE)];
    const strands = curves.map((curve, i) => ({ curve, radius: SEAM_RADIUS * (i === 0 ? 1 : 0.85) }));
    add(look.palette(`seam-${index % SEAM_COLOURS}`), strands);
  }
  const rims = freeEdgesOf(layout).map((edge) => ({ curve: curveAlong(chart, edge), radius: plain ? 0.006 : 0.011 }));
  add(plain ? look.palette("board-line") : PALE_JADE, rims);
  const beads = layout.cones.map(({ x, y }) => ({ curve: [placeOf(chart, x, y)], radius: 0.019 }));
  add(look.palette(plain ? "board-line" : "accent"), beads);
  return group;
}
