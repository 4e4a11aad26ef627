import { translator } from "../../i18n/translate";
import { ownerOf, type WrittenMove } from "../../play/grid-game";
import type { Snapshot } from "../../wire/bridge";
import { go } from "./go";
import messages from "./messages.json";

const text = translator(messages);

/** The actions that are not a point. Only "dead" is followed by more: its stones. */
const WORDS = ["pass", "dead", "accept", "resume"] as const;

/** The seats take turns throughout, also while they mark the dead stones. */
export function movesOf({ record, goban }: Snapshot): WrittenMove[] {
  return record.actions.map((action, ply) => {
    const move = { seat: ownerOf((ply + (goban?.firstSeat ?? 0)) % 2), number: String(ply + 1) };
    const [first, ...stones] = action.split(" ");
    const word = WORDS.find((known) => known === first);
    if (!word) return { ...move, text: action };
    const told = text(`${word}Told`, { side: go.seatName(move.seat) });
    return { ...move, text: text(word, { count: stones.length }), told };
  });
}
