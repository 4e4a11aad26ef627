import type { Piece } from "./score";
import { HOMEWARD } from "./scores/homeward";
import { LANTERNS } from "./scores/lanterns";
import { MOONRISE } from "./scores/moonrise";
import { OSMANTHUS } from "./scores/osmanthus";

/** By the names under which the browser keeps its place. */
export const PIECES: ReadonlyMap<string, Piece> = new Map(
  [...MOONRISE, ...OSMANTHUS, ...LANTERNS, ...HOMEWARD].map((piece) => [`${piece.theme.name}/${piece.name}`, piece]),
);

export function pieceNamed(name: string | undefined): Piece {
  const piece = PIECES.get(name ?? "");
  if (!piece) throw new Error(`there is no piece ${name}`);
  return piece;
}
