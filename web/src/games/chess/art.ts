// The six chess men: white jade and dark lacquer, banded with gold, and lit from the left.
import { ball, closed, disc } from "../../board/art/paths";
import type { Layer, Owner, Piece } from "../../board/scene";
import type { Figure } from "../../wire/diagram";

/** A man is a pile of parts, the hindmost first. */
interface Part {
  outline: string;
  /** The side away from the light. */
  shade?: string;
  gilt?: boolean;
  /** Lines cut into it. */
  cuts?: string;
}

/** A part as a lathe would make it. */
function round(profile: string): Part {
  return { outline: closed(profile), shade: closed(profile, 0.42) };
}

function band(y: number, radius: number): Part {
  const bulge = radius + 4.5;
  return {
    outline: closed(`M0 ${y}L${radius} ${y}C${bulge} ${y} ${bulge} ${y + 7} ${radius} ${y + 7}L0 ${y + 7}`),
    gilt: true,
  };
}

function foot(radius: number): Part[] {
  const [top, side] = [radius - 8, radius - 2];
  return [round(`M0 31L${top} 31C${side} 31 ${radius} 35 ${radius} 39L${radius} 42L0 42`), band(24.5, radius - 10)];
}

function pearl(x: number, y: number, radius: number): Part {
  return { outline: disc(x, y, radius), gilt: true };
}

const MEN: Record<string, readonly Part[]> = {
  pawn: [round("M0 -2L7 -2C7 12 11 21 17 27C22 31 25 34 25 39L25 42L0 42"), round(ball(-17, 14)), band(-5.5, 12)],
  knight: [
    {
      outline: "M1 -31C20 -33 33 -18 32 2C31.5 12 29 19 26 26L8 26Z",
      gilt: true,
      cuts: "M17 -19L22 -24M22 -8L30 -11M23 4L31 4M22 15L29 17",
    },
    {
      outline:
        "M-19 26C-19 14 -6 9 -3 -4C-7 0 -12 1 -17 2C-20 4 -22 9 -27 8C-32 7 -37 3 -36 -2C-31 -10 -26 -16 -22 -23" +
        "C-19 -28 -14 -31 -9 -32C-8 -36 -6 -40 -2 -43C1 -39 3 -35 3 -31C20 -24 26 0 20 26Z",
      shade: "M3 -31C20 -24 26 0 20 26L7 26C16 6 15 -17 3 -31Z",
      cuts: "M-3 -4C-1 -7 0 -10 0 -13M-16.5 -18L-12.5 -20M-30 -1L-29.5 -1.5",
    },
    ...foot(30),
  ],
  bishop: [
    round("M0 12L8 12C8 18 11 23 16 26L0 26"),
    { ...round("M0 -35C9 -28 20 -19 20 -6C20 2 15 7 10 10L0 10"), cuts: "M9 -22L-2 -6" },
    pearl(0, -38, 5.5),
    band(8, 12),
    ...foot(28),
  ],
  rook: [
    round("M0 -14L15 -14C15 2 16 14 20 26L0 26"),
    {
      outline: closed("M0 -37L6.5 -37L6.5 -28L13.5 -28L13.5 -37L25 -37L25 -22C25 -17 21 -14 17 -13L0 -13"),
      shade: "M13.5 -37L25 -37L25 -22C25 -17 21 -14 17 -13L8 -13C12 -16 13.5 -21 13.5 -28Z",
    },
    band(-15, 16),
    ...foot(30),
  ],
  queen: [
    round("M0 10L11 10C11 17 14 23 19 26L0 26"),
    {
      outline: closed(
        "M0 -35C2 -22 4 -13 8 -13C12 -13 15 -21 18 -30C17 -18 17 -8 21 -8C24 -8 29 -13 34 -19C28 -6 22 3 15 9L0 9",
      ),
      shade: "M18 -30C17 -18 17 -8 21 -8C24 -8 29 -13 34 -19C28 -6 22 3 15 9L6 9C12 0 15 -14 18 -30Z",
    },
    pearl(0, -38, 5.5),
    ...[-1, 1].flatMap((side) => [pearl(side * 18.5, -33, 5), pearl(side * 35, -22, 5)]),
    band(7, 15),
    ...foot(31),
  ],
  king: [
    round("M0 10L12 10C12 17 15 23 19 26L0 26"),
    { outline: closed("M0 -46L5 -46L4 -38.5L12 -39.5L12 -29.5L4 -30.5L5 -18L0 -18"), gilt: true },
    {
      ...round("M0 -21C8 -21 18 -20 24 -18C29 -16 29 -12 27 -8C24 -2 19 4 16 9L0 9"),
      cuts: "M-10 -15C-10 -8 -8 -3 -6 2M10 -15C10 -8 8 -3 6 2",
    },
    band(7, 16),
    ...foot(31),
  ],
};

function layersOf({ outline, shade, gilt, cuts }: Part, owner: Owner): Layer[] {
  const colour = owner === 0 ? "--man-dark" : "--man-light";
  return [
    { path: outline, fill: `${colour}${gilt ? "-trim" : ""}` },
    ...(shade ? [{ path: shade, fill: `${colour}-shade` }] : []),
    { path: outline, stroke: "--man-outline", strokeWidth: 2.8 },
    ...(cuts ? [{ path: cuts, stroke: gilt ? "--man-outline" : `${colour}-cut`, strokeWidth: gilt ? 2 : 3.2 }] : []),
  ];
}

const drawn = new Map<string, Piece>();

/** The same object for the same man. Seat 0 is White. */
export function chessPiece(seat: number, { role }: Figure): Piece {
  const owner = seat === 0 ? 1 : 0;
  const id = `chess-${owner}-${role}`;
  const piece = drawn.get(id) ?? {
    owner,
    art: { id, layers: (MEN[role] ?? []).flatMap((part) => layersOf(part, owner)) },
  };
  drawn.set(id, piece);
  return piece;
}
