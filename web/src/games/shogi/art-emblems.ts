// The international faces of shogi tiles: an emblem, and round it a mark for each way in which the piece moves.
import { ball, closed, disc, placed, turned } from "../../board/art/paths";
import { type Direction, offsetOf } from "../../board/scene";

const RAYS = [0, 1, 2, 3, 4, 5, 6, 7].map((eighths) => turned("M0 -23.5L5 -15L-5 -15Z", eighths)).join("");

/** Each is about 48 across. The generals are the sun and the moon, as gold and silver were to alchemists. */
const EMBLEMS: Record<string, string> = {
  king: closed("M0 -23L9 -4L23 -16L18 12L0 12") + closed("M0 16L18 16L18 22L0 22"),
  rook: closed("M0 -22L4 -22L4 -15L9 -15L9 -22L17 -22L17 -9L11 -4L12 13L18 17L18 22L0 22"),
  bishop:
    "M0 -25C3 -22 5 -20 7 -17L-2 -5L2 -2L10 -13C13 -9 15 -5 15 0C15 6 11 10 7 13L17 17L17 22L-17 22L-17 17L-7 13" +
    "C-11 10 -15 6 -15 0C-15 -10 -7 -18 0 -25Z",
  gold: disc(0, 0, 12.5) + RAYS,
  silver: "M7 -22C-8 -24 -20 -13 -20 0C-20 13 -10 22 2 22C10 22 17 18 21 11C10 14 -3 8 -3 -6C-3 -13 1 -19 7 -22Z",
  knight:
    "M-12 22C-12 13 -3 9 -1 1C-4 4 -8 4 -11 5C-13 8 -15 9 -18 8C-21 6 -23 4 -22 1L-13 -13C-11 -16 -8 -17 -5 -18" +
    "L-1 -25L3 -18C16 -14 21 2 18 22Z",
  lance: closed("M0 -24C4 -16 10 -8 11 0L3.5 5L3.5 9L11 9L11 14L3.5 14L3.5 24L0 24"),
  pawn: closed(ball(-10, 10)) + closed("M0 -4L5 -4C5 7 9 13 16 17L16 22L0 22"),
};

interface Gait {
  steps?: readonly Direction[];
  slides?: readonly Direction[];
}

const STRAIGHT = [0, 2, 4, 6];
const SLANT = [1, 3, 5, 7];
const GOLD: Gait = { steps: [...STRAIGHT, 1, 7] };

const GAITS: Record<string, Gait> = {
  king: { steps: [...STRAIGHT, ...SLANT] },
  rook: { slides: STRAIGHT },
  bishop: { slides: SLANT },
  gold: GOLD,
  silver: { steps: [...SLANT, 0] },
  lance: { slides: [0] },
  pawn: { steps: [0] },
};

const PROMOTED_GAITS: Record<string, Gait> = {
  rook: { slides: STRAIGHT, steps: SLANT },
  bishop: { slides: SLANT, steps: STRAIGHT },
};

const KNIGHT_JUMPS = disc(-15, -28, 3.6) + disc(15, -28, 3.6);

/** The middle of the face, which lies below that of the tile. */
const CENTRE = 3;

/** Where the mark of a direction lies. The tile is wider at its foot. */
function rim(direction: Direction): [number, number] {
  const [dx, dy] = offsetOf(direction);
  return [dx * (27.5 + 2 * dy - (dy < 0 ? 3 : 0)), dy < 0 && dx !== 0 ? -26 : CENTRE + dy * (dy < 0 ? 36 : 29)];
}

export function emblemOf(role: string): string {
  return placed(EMBLEMS[role] ?? "", 0.88, 0, CENTRE - 1);
}

/** A dot for each step, and an arrowhead for each slide. */
export function gaitOf(role: string, promoted: boolean): string {
  const gait = promoted ? (PROMOTED_GAITS[role] ?? GOLD) : GAITS[role];
  if (!gait) return KNIGHT_JUMPS;
  const dots = (gait.steps ?? []).map((direction) => disc(...rim(direction), 3.6));
  const heads = (gait.slides ?? []).map((direction) =>
    placed(turned("M0 -6.5L6.5 5.5L0 2L-6.5 5.5Z", direction), 1, ...rim(direction)),
  );
  return [...dots, ...heads].join("");
}
