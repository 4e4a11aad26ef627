import { signal } from "@preact/signals";
import { pause, Task } from "../../play/task";
import type { Rules } from "../../rules/client";
import { isBreakdown } from "../../rules/refusal";
import type { Snapshot } from "../../wire/bridge";
import { markDone } from "../progress";
import { type Attempt, type Course, type Lesson, nextMove } from "./course";

/** Plays lessons through the rules, with the course judging and defending. */
export class Tutor<L extends Lesson> {
  /** The last one stays on show until the next is set out, so nothing flickers. */
  readonly attempt = signal<Attempt<L> | null>(null);
  /** Set when the rules or the computer did not answer. Opening the lesson again clears it. */
  readonly failure = signal<{ error: unknown } | null>(null);
  private readonly task = new Task((error) => {
    this.failure.value = { error };
  });

  constructor(
    private readonly course: Course<L>,
    private readonly rules: Pick<Rules, "layout" | "replay" | "play">,
    /** The least time for which the learner's move shows before the reply. */
    private readonly replyMs: number,
  ) {}

  open(lesson: L): Promise<void> {
    return this.task.run(async (signal) => {
      const record = this.course.recordOf(lesson);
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
    if (attempt?.phase === "solving" && nextMove(this.course.solutionOf(attempt.lesson), attempt)) {
      this.attempt.value = { ...attempt, hinted: !attempt.hinted, refusal: undefined };
    } else this.restart(true);
  }

  async play(action: string): Promise<void> {
    const { value: before } = this.attempt;
    if (before?.phase !== "solving" || before.sent) return;
    await this.task.run(async (signal) => {
      this.attempt.value = { ...before, sent: action };
      const moved = await this.rules.play(before.snapshot.record, action, signal).catch((refusal: unknown) => {
        signal.throwIfAborted();
        if (isBreakdown(refusal)) throw refusal;
        this.attempt.value = { ...before, refusal };
      });
      if (!moved) return;
      const played = this.advance(before, moved);
      if (played.phase !== "defending") return;
      const [reply] = await Promise.all([this.course.defend(played, signal), pause(this.replyMs, signal)]);
      this.advance(played, await this.rules.play(moved.record, reply, signal));
    });
  }

  private advance(from: Attempt<L>, snapshot: Snapshot): Attempt<L> {
    const { lesson, layout, start } = from;
    const phase = this.course.judge(from, snapshot);
    if (phase === "passed") markDone(this.course.game.name, lesson.name);
    this.attempt.value = { lesson, layout, start, snapshot, phase };
    return this.attempt.value;
  }
}
