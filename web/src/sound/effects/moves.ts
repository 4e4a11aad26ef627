import type { Snapshot } from "../../wire/bridge";
import type { Effect } from "./recipes";

/** A quick reply can arrive together with the move that it answers. */
const MOST_PLIES = 2;

/** What is heard when one position gives way to another: nothing, unless the same game has just gone on. */
export function effectsBetween(before: Snapshot, after: Snapshot): Effect[] {
  const [was, is] = [before.record, after.record];
  const plies = is.actions.length - was.actions.length;
  const sameGame =
    was.game === is.game &&
    was.seed === is.seed &&
    Object.entries(is.options).every(([name, value]) => was.options[name] === value) &&
    was.actions.every((action, ply) => is.actions[ply] === action);
  if (!sameGame || plies > MOST_PLIES) return [];
  const heard = plies > 0 ? [effectOfMove(before, after)] : [];
  if (after.turn.result && !before.turn.result) return [...heard, "end"];
  return plies > 0 && after.tableau?.checks.length ? [...heard, "check"] : heard;
}

function effectOfMove(before: Snapshot, { tableau, goban }: Snapshot): Effect {
  if (tableau) return tableau.men.length < (before.tableau?.men.length ?? 0) ? "pieceCapture" : "piece";
  if (!goban) return "stone";
  if (goban.last < 0 || goban.last === before.goban?.last) return "tap"; // a pass, or a word about dead stones
  return goban.prisoners.some((count, seat) => count > (before.goban?.prisoners[seat] ?? 0)) ? "stoneCapture" : "stone";
}
