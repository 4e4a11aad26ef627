import { translator } from "../../i18n/translate";
import { type GridGame, ownerOf, type WrittenMove } from "../../play/grid-game";
import type { Snapshot } from "../../wire/bridge";
import type { Estimate } from "../../wire/review";
import { chancesText } from "../chances/wording";
import messages from "./messages.json";

export const text = translator(messages);

/** A move with its number, also where it is a reply that shares one. */
export function numberedText(moves: readonly WrittenMove[], ply: number): string {
  const number = moves[ply]?.number || moves[ply - 1]?.number.replace(".", "…");
  return `${number?.replace(/\d$/, "$&.") ?? ""} ${moves[ply]?.text ?? ""}`;
}

/** Who is ahead in a position that is not over, or nothing if the engine has no opinion. */
export function standingText(kind: GridGame, { turn }: Snapshot, estimate: Estimate | null | undefined): string {
  if (!estimate?.chances) return "";
  const nameOf = (seat: number) => kind.seatName(ownerOf(seat));
  const { winIn } = estimate;
  if (!winIn) return chancesText(estimate.chances, nameOf);
  const mover = turn.seats[0] ?? 0;
  return text("winsIn", { side: nameOf(winIn > 0 ? mover : 1 - mover), count: Math.ceil(Math.abs(winIn) / 2) });
}
