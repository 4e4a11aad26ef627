import { signal } from "@preact/signals";
import { newRecord } from "../../play/grid-game";
import { pause, Task } from "../../play/task";
import type { Rules } from "../../rules/client";
import type { Snapshot } from "../../wire/bridge";
import type { Layout } from "../../wire/diagram";
import { markDone } from "../progress";
import { isMet, type Lesson, learnersMoves, nextMove, solutionOf } from "./lesson";

/** The lowest level that sees through a mate or a fork in two. */
const DEFENDER_LEVEL = 3;

export interface Attempt {
  lesson: Lesson;
  layout: Layout;
  start: Snapshot;
  snapshot: Snapshot;
  phase: "solving" | "defending" | "passed" | "missed";
  hinted?: boolean;
  /** The learner's move, until the rules have judged it. */
  sent?: string;
  /** Why the learner's last move was not made. */
  refusal?: unknown;
}

/** Plays lessons through the rules, with the computer defending. */
export class Tutor {
  /** The last one stays on show until the next is set out, so nothing flickers. */
  readonly attempt = signal<Attempt | null>(null);
  /** Set when the rules or the computer did not answer. Opening the lesson again clears it. */
  readonly failure = signal<{ error: unknown } | null>(null);
  private readonly task = new Task((error) => {
    this.failure.value = { error };
  });

  constructor(
    private readonly game: string,
    private readonly rules: Pick<Rules, "layout" | "replay" | "play" | "choose">,
    /** The least time for which the learner's move shows before the reply. */
    private readonly replyMs: number,
  ) {}

  open(lesson: Lesson): Promise<void> {
    return this.task.run(async (signal) => {
      const record = newRecord(this.game, { surface: lesson.surface, start: lesson.start });
      const [layout, start] = await Promise.all([this.rules.layout(record, signal), this.rules.replay(record, signal)]);
      this.attempt.value = { lesson, layout, start, snapshot: start, phase: "solving" };
      this.failure.value = null;
    });
  }

  close(): void {
    this.task.cancel();
  }

  restart(hinted = false): void {
    const { value: attempt } = this.attempt;
    if (!attempt) return;
    const { lesson, layout, start } = attempt;
    this.task.cancel();
    this.attempt.value = { lesson, layout, start, snapshot: start, phase: "solving", hinted };
  }

  /** Only the solution has hints, so a learner who has left it goes back to the start. */
  toggleHint(): void {
    const { value: attempt } = this.attempt;
    if (attempt?.phase === "solving" && nextMove(attempt.lesson, attempt.snapshot)) {
      this.attempt.value = { ...attempt, hinted: !attempt.hinted, refusal: undefined };
    } else this.restart(true);
  }

  async play(action: string): Promise<void> {
    const { value: before } = this.attempt;
    if (before?.phase !== "solving") return;
    const { lesson, layout, start } = before;
    const show = (snapshot: Snapshot, phase: Attempt["phase"]) => {
      this.attempt.value = { lesson, layout, start, snapshot, phase };
    };
    await this.task.run(async (signal) => {
      this.attempt.value = { ...before, sent: action };
      const moved = await this.rules.play(before.snapshot.record, action, signal).catch((refusal: unknown) => {
        signal.throwIfAborted();
        this.attempt.value = { ...before, refusal };
      });
      if (!moved) return;
      if (isMet(lesson.goal, moved, layout.names)) {
        markDone(this.game, lesson.name);
        return show(moved, "passed");
      }
      const spent = learnersMoves(moved).length === solutionOf(lesson).length;
      // A mate that fails is answered even so, which shows why it fails.
      if (moved.turn.result || (spent && lesson.goal.kind !== "mate")) return show(moved, "missed");
      show(moved, "defending");
      const answered = await this.defend(moved, signal);
      show(answered, spent || answered.turn.result ? "missed" : "solving");
    });
  }

  private async defend({ record }: Snapshot, signal: AbortSignal): Promise<Snapshot> {
    const [reply] = await Promise.all([this.rules.choose(record, DEFENDER_LEVEL, signal), pause(this.replyMs, signal)]);
    return this.rules.play(record, reply, signal);
  }
}
