import type { ScoreQuery } from "../../../wire/api";

/** What the URL may choose. The first value of each is the default. */
export const CHOICES = {
  source: ["guests", "network"],
  board: ["daily", "open"],
  mode: ["whole", "front"],
  by: ["points", "length"],
  period: ["all", "week", "today"],
} as const;

export type Chosen = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] } & Partial<
  Pick<ScoreQuery, "day">
>;

export function chosenBy(parameters: URLSearchParams): Chosen {
  const pick = <Value>(name: string, values: readonly [Value, ...Value[]]) =>
    values.find((value) => value === parameters.get(name)) ?? values[0];
  const [board, day] = [pick("board", CHOICES.board), parameters.get("day")];
  return {
    source: pick("source", CHOICES.source),
    board,
    mode: pick("mode", CHOICES.mode),
    by: pick("by", CHOICES.by),
    period: pick("period", CHOICES.period),
    ...(board === "daily" && day && { day }),
  };
}
