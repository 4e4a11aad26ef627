// The standings as a file for a spreadsheet.
import { translator } from "../../i18n/translate";
import type { Class, ClassRound } from "../../wire/api";
import messages from "../messages.json";

const text = translator(messages);

type Field = string | number;

/** Without it, Excel reads the file in the system's own encoding. */
const BYTE_ORDER_MARK = "\ufeff";

/** What a spreadsheet may take for a formula, a number, a truth value or a date. */
const NOT_PLAINLY_TEXT = /^(\P{L}|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d)/iu;

function written(field: Field): string {
  if (typeof field === "number" || field === "") return String(field);
  // Where the comma is the decimal mark, Excel begins a new cell at a semicolon.
  const parts = field.split(";").map((part) => (NOT_PLAINLY_TEXT.test(part) ? `'${part}` : part));
  return `"${parts.join(";").replaceAll('"', '""')}"`;
}

/** Empty if the pupil has finished no game in it. */
function pointsIn({ boards }: ClassRound, number: number): Field {
  const board = boards.find(({ pupils }) => pupils.includes(number));
  return board?.points[board.pupils.indexOf(number)] ?? "";
}

export function standingsCsv({ pupils, rounds }: Pick<Class, "pupils" | "rounds">): string {
  const columns = ["rank", "name", "points", "wins", "draws", "losses", "tiebreak"] as const;
  const rows: Field[][] = [
    [...columns.map((column) => text(column)), ...rounds.map((_, i) => text("round", { number: i + 1 }))],
    ...pupils.map((pupil) => [
      ...columns.map((column) => pupil[column]),
      ...rounds.map((round) => pointsIn(round, pupil.number)),
    ]),
  ];
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(written).join(",")}\r\n`).join("");
}
