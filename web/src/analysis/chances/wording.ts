import { translator } from "../../i18n/translate";
import type { Fault, Report } from "../../wire/review";
import messages from "./messages.json";

export const text = translator(messages);

export const GLYPHS: Record<Fault["grade"], string> = { inaccuracy: "?!", mistake: "?", blunder: "??" };

export function isTurningPoint({ turningPoint }: Report, { turn, seat }: Fault): boolean {
  return turningPoint?.turn === turn && turningPoint.seat === seat;
}

export function gradeText(report: Report, fault: Fault): string {
  return text(isTurningPoint(report, fault) ? "turningPoint" : fault.grade);
}

/** The chances of the side at fault, before and after. */
export function fallText({ estimates }: Report, { turn, seat }: Fault): string {
  const [before = 0, after = 0] = [turn, turn + 1].map((at) => estimates[at]?.chances[seat ?? 0]);
  return text("fall", { before, after });
}

export function chancesText(chances: readonly number[], nameOf: (seat: number) => string): string {
  return chances.map((percent, seat) => text("chance", { side: nameOf(seat), percent })).join(text("comma"));
}
