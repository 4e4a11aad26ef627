// The game's words, in the page's language.
import { translator } from "../../i18n/translate";
import { explain } from "../../rules/refusal";
import type { Result } from "../../wire/game";
import type { View } from "../../wire/minpentai";
import type { Kind } from "./board/scene";
import messages from "./messages.json";

const text = translator(messages);

export const RULES: readonly View["rule"][] = ["diag", "cost3", "sight2", "every8", "wrap", "swerve"];
export const BUILDS: readonly View["build"][] = ["free", "one"];
export const BOARDS: readonly View["board"][] = ["standard", "large", "four"];
export const RUNGS = [1, 2, 3, 4, 5, 6] as const;
export type Rung = (typeof RUNGS)[number];

const SEATS = ["seat0", "seat1", "seat2", "seat3"] as const;

export function seatName(seat: number): string {
  return text(SEATS[seat] ?? "seat0");
}

export function kindName(kind: Kind | "rock"): string {
  return text(kind);
}

export function optionName(value: View["rule" | "build" | "board"]): string {
  return text(value);
}

export function optionText(value: View["rule" | "build"]): string {
  return text(`${value}Text`);
}

export function rungName(rung: Rung): string {
  return text(`rung${rung}`);
}

export function rungText(rung: Rung): string {
  return text(`rung${rung}Text`);
}

export function stepText(step: number, last: number): string {
  return text("step", { step, last });
}

export function turnText({ step, lastStep, interval }: View): string {
  const [turn, turns] = [step / interval + 1, lastStep / interval];
  return turn === turns ? text("lastTurn") : text("turn", { turn, turns });
}

/** Who won, as told to a seat or with null to an onlooker. */
export function resultHeadline({ winner }: Result, seat: number | null): string {
  if (winner === null) return text("drawn");
  if (seat === null) return text("wins", { seat: seatName(winner) });
  return text(winner === seat ? "youWin" : "youLose");
}

export function resultReason({ reason, winner }: Result, seat: number | null): string {
  if (reason === "limit") return text(winner === null ? "byLimitDrawn" : "byLimit");
  if (reason === "wipe") {
    if (winner === null) return text("byWipeDrawn");
    return text(seat === null || seat === winner ? "byWipe" : "byWipeOfYou");
  }
  if (reason === "agreement") return text("byAgreement");
  if (reason !== "resign" && reason !== "resignation") return text("byForfeit");
  if (seat === null) return text("byResignation");
  return text(seat === winner ? "theyResigned" : "youResigned");
}

/** Why something failed. A few codes that games share have words of this game's own. */
export function explainRefusal(error: unknown): string {
  const { occupied, off_board, bad_action, bad_option, unknown_game } = messages;
  return explain(error, { occupied, off_board, bad_action, bad_option, unknown_game });
}
