import type { GameRecord } from "../../../wire/game";

export const MODES = ["whole", "front"] as const;
export type Mode = (typeof MODES)[number];

/** What a player chooses before a run. Each has its own best, and its own leaderboards. */
export interface Setup {
  mode: Mode;
  daily: boolean;
}

/** A finished run, as the browser keeps it. The figures only label it: watching or submitting replays the record. */
export interface Run {
  record: GameRecord;
  daily: boolean;
  /** In ISO 8601, which also names the run. */
  started: string;
  score: number;
  longest: number;
  cuts: number;
  steps: number;
}

export function modeOf({ options }: GameRecord): Mode {
  return options.mode === "front" ? "front" : "whole";
}

export function setupOf({ record, daily }: Run): Setup {
  return { mode: modeOf(record), daily };
}

/** The UTC date, as YYYY-MM-DD. */
export function dayOf(time: Date | string): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function isRun(value: unknown): value is Run {
  const run = value as Partial<Run> | null;
  return (
    Array.isArray(run?.record?.actions) &&
    run.record.options instanceof Object &&
    typeof run.daily === "boolean" &&
    typeof run.started === "string" &&
    !Number.isNaN(Date.parse(run.started)) &&
    [run.score, run.longest, run.cuts, run.steps].every(Number.isInteger)
  );
}
