import type { Scene } from "../scene";
import { type Outline, placed, round, type Spot, unit } from "../skin/skin";
import { DETAIL } from "../skin/spine";
import type { Brush } from "./brush";

const HALF_WIDTH = 0.26;
const OUTLINE = 0.045;
/** The tail narrows over this many cells. */
const TAPER = 2.2;
/** No part of one cell's piece of the body is farther than this from its middle. */
const PIECE_REACH = 0.85;

const headOf = (more: number) =>
  round((angle) => 0.35 + 0.04 * Math.cos(2 * angle) + 0.03 * Math.cos(3 * angle) + more, 24);
const HEAD = headOf(0);
const HEAD_OUTLINE = headOf(OUTLINE);
const SIDES = [-1, 1];
const EYES = SIDES.map((side) => round(() => 0.07, 10, { u: 0.13, v: 0.16 * side }));
const SHUT_EYES = SIDES.flatMap((side) =>
  SIDES.map((slant) => [0.05, 0.15 * side - 0.07 * slant, 0.19, 0.15 * side + 0.07 * slant]),
);
const TONGUE = [0.38, 0, 0.54, 0, 0.63, 0.06, 0.54, 0, 0.63, -0.06];
const DIAMOND = [0.2, 0, 0, 0.12, -0.2, 0, 0, -0.12];
/** Across a joint that a pinch would cut, so that its colour is not the only sign. */
const CUT_MARK = [0, -0.28, 0.06, -0.16, -0.06, -0.05, 0.06, 0.05, -0.06, 0.16, 0, 0.28];
const JOINT = round(() => 0.29, 18);
const JOINT_OUTLINE = round(() => 0.29 + OUTLINE, 18);

interface Rib extends Spot {
  facing: Spot;
  /** From 1 along the body, down to the tip of the tail. */
  girth: number;
}

export function paintSnake(brush: Brush, scene: Scene, pulse: number): void {
  const { lens } = brush;
  const ribs = ribsOf(scene);
  const pieces: Rib[][] = [];
  const diamonds: Outline[] = [];
  for (let i = 0; i < ribs.length - 1; i += DETAIL) {
    const rib = ribs[i];
    const middle = ribs[i + DETAIL / 2] ?? rib;
    if (!rib || !middle || !lens.shows(middle.u, middle.v, PIECE_REACH)) continue;
    pieces.push(ribs.slice(i, i + DETAIL + 1));
    if (i > 0) diamonds.push(placed(DIAMOND, rib, { u: rib.facing.u * rib.girth, v: rib.facing.v * rib.girth }));
  }
  const { head, facing } = scene;
  const onHead = (...figures: Outline[]) =>
    lens.shows(head.u, head.v, 0.5) ? figures.map((figure) => placed(figure, head, facing)) : [];

  brush.path(...onHead(TONGUE)).stroke("food", 0.035);
  // A lens takes nothing longer than a tile, so the body is in pieces. Their ends overlap to hide the seams.
  for (const piece of pieces) brush.path(ribbon(piece, OUTLINE)).fill("outline");
  brush.path(...onHead(HEAD_OUTLINE)).fill("outline");
  for (const piece of pieces) brush.path(ribbon(piece, 0)).fill("snake");
  brush.path(...diamonds).fill("markings");
  paintJoints(brush, scene, pulse);
  brush.path(...onHead(HEAD)).fill("snake");
  if (scene.bitten) brush.path(...onHead(...SHUT_EYES)).stroke("eye", 0.04);
  else brush.path(...onHead(...EYES)).fill("eye");
}

function ribsOf({ spine, span, facing }: Scene): Rib[] {
  return spine.map((spot, i) => {
    const ahead = spine[i - 1] ?? spot;
    const behind = spine[i + 1] ?? spot;
    const toTip = Math.min(1, Math.max(0, span - i / DETAIL) / TAPER);
    return {
      u: spot.u,
      v: spot.v,
      facing: i === 0 ? facing : unit({ u: ahead.u - behind.u, v: ahead.v - behind.v }),
      girth: 0.12 + 0.88 * toTip * (2 - toTip),
    };
  });
}

function ribbon(ribs: Rib[], more: number): Outline {
  const outline: Outline = [];
  for (let step = 0; step < 2 * ribs.length; step++) {
    const side = step < ribs.length ? 1 : -1;
    const i = side > 0 ? step : 2 * ribs.length - 1 - step;
    const rib = ribs[i];
    if (!rib) continue;
    const left = side * (HALF_WIDTH * rib.girth + more);
    const ahead = i === ribs.length - 1 ? -0.03 - more : 0;
    const { facing } = rib;
    outline.push(rib.u + ahead * facing.u - left * facing.v, rib.v + ahead * facing.v + left * facing.u);
  }
  return outline;
}

function paintJoints(brush: Brush, { joints }: Scene, pulse: number): void {
  for (const { at, facing, urgent } of joints) {
    if (!brush.lens.shows(at.u, at.v, 0.3)) continue;
    const swell = 1.15 + 0.45 * pulse;
    if (urgent) brush.path(placed(JOINT_OUTLINE, at, { u: swell, v: 0 })).fill("joint", 0.4);
    brush.path(placed(JOINT_OUTLINE, at)).fill("outline");
    brush.path(placed(JOINT, at)).fill("joint");
    brush.path(placed(CUT_MARK, at, facing)).stroke("outline", 0.04);
  }
}
