// The runs that the browser keeps. Keys and values are a released format: see docs/web.md.
import { readStored, setAside, writeStored } from "../../../shell/storage";
import { dayOf, isRun, type Run, type Setup, setupOf } from "./run";

const KEPT = 60;
const RECENT = "tessera/runs";
/** Apart from the rest, so that a day's best outlasts sixty worse runs. */
const BEST = "tessera/best";

function read(key: string): { runs: Run[]; damaged: boolean } {
  try {
    const stored: unknown[] = JSON.parse(readStored(key) ?? "[]");
    const runs = stored.filter(isRun);
    return { runs, damaged: runs.length < stored.length };
  } catch {
    return { runs: [], damaged: true };
  }
}

function update(key: string, change: (runs: Run[]) => Run[]): boolean {
  const { runs, damaged } = read(key);
  if (damaged) setAside(key);
  return writeStored(key, JSON.stringify(change(runs)));
}

function isOf(run: Run, { mode, daily }: Setup): boolean {
  return run.daily === daily && setupOf(run).mode === mode;
}

/** Newest first. */
export function recentRuns(): Run[] {
  return read(RECENT).runs;
}

export function runStartedAt(started: string): Run | undefined {
  return [...recentRuns(), ...read(BEST).runs].find((run) => run.started === started);
}

export function bestOf(day: string, setup: Setup): Run | undefined {
  return read(BEST).runs.find((run) => isOf(run, setup) && dayOf(run.started) === day);
}

/** False if the browser is full or forbids storage. */
export function keepRun(run: Run): boolean {
  const setup = setupOf(run);
  const day = dayOf(run.started);
  const beats = (best: Run) => dayOf(best.started) < day || (dayOf(best.started) === day && best.score < run.score);
  const keptBest = update(BEST, (bests) => {
    const standing = bests.filter((best) => !(isOf(best, setup) && beats(best)));
    return standing.some((best) => isOf(best, setup)) ? standing : [...standing, run];
  });
  return update(RECENT, (runs) => [run, ...runs].slice(0, KEPT)) && keptBest;
}
