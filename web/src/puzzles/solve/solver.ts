import { signal } from "@preact/signals";
import { upTo } from "../../play/grid-game";
import { Review } from "../../play/review";
import { pause, Task } from "../../play/task";
import type { WorkerRules } from "../../rules/client";
import { isBreakdown } from "../../rules/refusal";
import type { PuzzleRequest, Snapshot, Verdict } from "../../wire/bridge";
import type { Layout } from "../../wire/diagram";
import type { Puzzle } from "../../wire/puzzle";
import { markSolved, markTried } from "./progress";

/** The solver may move only while "solving". While "opening", "defending", "refuting" or "showing", the page is about to. */
export type Phase = "opening" | "solving" | "defending" | "refuting" | "missed" | "solved" | "showing" | "shown";

export interface Attempt {
  puzzle: Puzzle;
  layout: Layout;
  /** The solver's. */
  seat: number;
  /** The last position of the solution in which the solver was to move, and how many of its plies led there. */
  reached: Snapshot;
  ply: number;
  /** What is on the board. */
  snapshot: Snapshot;
  phase: Phase;
  /** 1 says where to look, and 2 shows the move. */
  hint?: 1 | 2;
  /** A move that awaits its verdict. */
  sent?: string;
  /** Why the last move was illegal. */
  refusal?: unknown;
}

export function isOver({ phase }: Attempt): boolean {
  return phase === "solved" || phase === "shown";
}

/** Plays puzzles, with the rules judging and defending. */
export class Solver {
  /** The last one stays on show until the next is set out, so nothing flickers. */
  readonly attempt = signal<Attempt | null>(null);
  /** Set when the rules did not answer. Opening the puzzle again clears it. */
  readonly failure = signal<{ error: unknown } | null>(null);
  readonly review: Review;
  private readonly task: Task;
  private settingOut = false;

  constructor(
    private readonly rules: WorkerRules,
    /** How long a move shows before the next. */
    private readonly paceMs: number,
  ) {
    const fail = (error: unknown) => {
      this.failure.value = { error };
    };
    this.task = new Task(fail);
    this.review = new Review(rules, fail);
  }

  /** Sets out a puzzle, and plays the opponent's last move. */
  open(puzzle: Puzzle): Promise<void> {
    return this.task.run(async (signal) => {
      this.settingOut = true;
      const { record } = puzzle;
      const [layout, before, reached] = await Promise.all([
        this.rules.layout(record, signal),
        this.rules.replay(upTo(record, record.actions.length - 1), signal),
        this.rules.replay(record, signal),
      ]);
      const start = { puzzle, layout, seat: reached.turn.seats[0] ?? 0, reached, ply: 0 };
      this.settingOut = false;
      this.show(start, before, "opening");
      this.failure.value = null;
      await pause(this.paceMs, signal);
      this.show(start, reached, "solving");
    });
  }

  close(): void {
    this.task.cancel();
    this.review.close();
  }

  async play(action: string): Promise<void> {
    const before = this.inHand;
    if (before?.phase !== "solving" || before.sent) return;
    await this.task.run(async (signal) => {
      const { puzzle, ply } = before;
      this.attempt.value = { ...before, sent: action };
      const request: PuzzleRequest = { puzzle, ply, action };
      const verdict = await this.rules.ask<Verdict>("puzzle", request, signal).catch((refusal: unknown) => {
        if (signal.aborted || isBreakdown(refusal)) throw refusal;
        this.attempt.value = { ...before, refusal };
      });
      if (!verdict) return;
      const { right, moved, answered } = verdict;
      if (!right) markTried(puzzle);
      if (!answered) {
        if (right) markSolved(puzzle);
        return this.show(before, moved, right ? "solved" : "missed");
      }
      this.show(before, moved, right ? "defending" : "refuting");
      await pause(this.paceMs, signal);
      if (right) this.show({ ...before, reached: answered, ply: ply + 2 }, answered, "solving");
      else this.show(before, answered, "missed");
    });
  }

  /** Takes back a wrong move. */
  retry(): void {
    const attempt = this.inHand;
    if (!attempt) return;
    this.task.cancel();
    this.show(attempt, attempt.reached, "solving");
  }

  hint(): void {
    const attempt = this.inHand;
    if (attempt?.phase !== "solving" || attempt.sent) return;
    markTried(attempt.puzzle);
    this.review.close();
    this.attempt.value = { ...attempt, hint: attempt.hint ? 2 : 1, refusal: undefined };
  }

  /** Plays what is left of the solution. */
  async reveal(): Promise<void> {
    const attempt = this.inHand;
    if (!attempt) return;
    await this.task.run(async (signal) => {
      markTried(attempt.puzzle);
      let snapshot = attempt.reached;
      for (const action of attempt.puzzle.solution.slice(attempt.ply)) {
        this.show(attempt, snapshot, "showing");
        [snapshot] = await Promise.all([this.rules.play(snapshot.record, action, signal), pause(this.paceMs, signal)]);
      }
      this.show(attempt, snapshot, "shown");
    });
  }

  /** Looks back at the position after so many actions of the record. */
  goTo(ply: number): void {
    const attempt = this.inHand;
    if (!attempt || ply === attempt.snapshot.record.actions.length) this.review.close();
    else void this.review.show({ source: { kind: "own" }, whole: attempt.snapshot, layout: attempt.layout }, ply);
  }

  /** None while the next puzzle is being set out, which acting on the last would abort. */
  private get inHand(): Attempt | null {
    return this.settingOut ? null : this.attempt.value;
  }

  private show(from: Omit<Attempt, "snapshot" | "phase">, snapshot: Snapshot, phase: Phase): void {
    const { puzzle, layout, seat, reached, ply } = from;
    this.review.close();
    this.attempt.value = { puzzle, layout, seat, reached, ply, snapshot, phase };
  }
}
