import { translator } from "../i18n/translate";
import { computerName } from "../online/wording";
import type { Class } from "../wire/api";
import messages from "./messages.json";

const text = translator(messages);

/** The number that stands for the computer at a board. */
const COMPUTER = 0;

export function pupilName({ pupils }: Class, number: number | undefined): string {
  if (number === COMPUTER) return computerName();
  return pupils.find((pupil) => pupil.number === number)?.name ?? text("removedPupil");
}

/** As a tournament's table has it: 0, ½, 2½. */
export function pointsText(points: number): string {
  return Number.isInteger(points) ? String(points) : `${Math.floor(points) || ""}½`;
}
