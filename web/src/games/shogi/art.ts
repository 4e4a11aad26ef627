// Shogi tiles: Sente's are dark lacquer and Gote's boxwood, since on a closed board the point shows only the facing.
import { closed, placed } from "../../board/art/paths";
import type { Art, Layer, Owner, Piece } from "../../board/scene";
import type { Figure } from "../../wire/diagram";
import { emblemOf, gaitOf } from "./art-emblems";

export type ShogiStyle = "kanji" | "international";

const TILE = closed("M0 -47L31 -34L41 44L0 44");
const FACE = "M0 -47L31 -34L36.5 39.5L-40.4 39.5L-31 -34Z";

/** As in a real set, the greater piece has the larger tile. */
const SIZES: Record<string, number> = { king: 1, rook: 0.98, bishop: 0.98, gold: 0.95, silver: 0.95, pawn: 0.88 };

/** Each role's character, and then the one that it has when promoted. */
const KANJI: Record<string, string> = {
  king: "王",
  rook: "飛龍",
  bishop: "角馬",
  gold: "金",
  silver: "銀全",
  knight: "桂圭",
  lance: "香杏",
  pawn: "歩と",
};

function draw(id: string, owner: Owner, { role, promoted = false }: Figure, style: ShogiStyle): Art {
  const colour = owner === 0 ? "--tile-dark" : "--tile-light";
  const ink = `${colour}-${promoted ? "promoted" : "ink"}`;
  const size = SIZES[role] ?? 0.92;
  const tile = placed(TILE, size);
  // By custom Sente has the jewelled king.
  const glyph = role === "king" && owner === 0 ? "玉" : (KANJI[role]?.[Number(promoted)] ?? "");
  const face: Layer[] =
    style === "kanji"
      ? [{ glyph, fill: ink, size: 56 * size, y: 2 * size }]
      : [{ path: placed(emblemOf(role) + gaitOf(role, promoted), size), fill: ink }];
  return {
    id,
    tile,
    layers: [
      { path: tile, fill: `${colour}-edge` },
      { path: placed(FACE, size), fill: colour },
      { path: tile, stroke: owner === 0 ? "--tile-dark-rim" : "--man-outline", strokeWidth: 2.2 },
      ...face,
    ],
  };
}

const drawn = new Map<string, Art>();

/** Seat 0 is Sente. A figure with no facing points up. */
export function shogiPiece(seat: number, figure: Figure, style: ShogiStyle): Piece {
  const owner = seat === 0 ? 0 : 1;
  const id = `shogi-${style}-${owner}-${figure.role}${figure.promoted ? "-promoted" : ""}`;
  const art = drawn.get(id) ?? draw(id, owner, figure, style);
  drawn.set(id, art);
  return { owner, art, facing: figure.facing ?? 0 };
}
