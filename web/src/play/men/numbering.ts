import type { Tableau } from "../../wire/diagram";
import { ownerOf, type WrittenMove } from "../grid-game";

/** Numbers moves as players do. A game from a set position may begin at any number, and with either seat. */
export function numbered(
  written: readonly string[],
  { firstSeat, firstNumber }: Pick<Tableau, "firstSeat" | "firstNumber">,
  inPairs: boolean,
): WrittenMove[] {
  return written.map((text, ply) => {
    const seat = ownerOf((firstSeat + ply) % 2);
    if (!inPairs) return { seat, text, number: String(firstNumber + ply) };
    if (seat === 1) return { seat, text, number: ply === 0 ? `${firstNumber}…` : "" };
    return { seat, text, number: `${firstNumber + (firstSeat + ply) / 2}.` };
  });
}
