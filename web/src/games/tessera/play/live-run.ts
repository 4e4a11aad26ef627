import { computed, signal } from "@preact/signals";
import { newSeed } from "../../../play/seed";
import { Task } from "../../../play/task";
import { Refused } from "../../../rules/refusal";
import type { TesseraChoices, TesseraStep } from "../../../wire/arcade";
import type { View } from "../../../wire/tessera";
import type { Engine } from "../engine";
import { Reel } from "../reel";
import { dayOf, type Run, type Setup } from "../runs/run";
import { soundTick } from "./sounds";
import { type Turn, Turns } from "./turns";

/**
 * A run that is being played. The rules answer each tick with the three views that could follow it, so the next tick
 * takes the latest press and waits for nothing.
 */
export class LiveRun extends Reel {
  /** The run as it is kept, once it is over. */
  readonly finished = signal<Run | null>(null);
  private readonly started = signal<Date | null>(null);
  readonly stage = computed(() => {
    if (this.failure.value) return "failed";
    if (this.playing.value) return "playing";
    if (this.view.value?.end) return "over";
    return this.started.value ? "paused" : "ready";
  });

  private readonly task = new Task((error) => this.fail(error));
  private readonly turns = new Turns();
  private inputs = "";
  private choices: TesseraChoices | null = null;
  private seed: number | null = null;
  /** The date whose board is dealt, in a daily. */
  private day: string | null = null;

  constructor(
    private readonly engine: Pick<Engine, "daily" | "step" | "record">,
    readonly setup: Setup,
    private readonly onFinished: (run: Run) => void,
  ) {
    super();
  }

  /** Deals the board, or after a failure takes the run up where it was. */
  load(): void {
    this.failure.value = null;
    this.ask(0);
  }

  close(): void {
    this.task.cancel();
  }

  play(): void {
    if (this.stage.value === "ready") {
      this.started.value = new Date();
      // A run belongs to the day on which it starts, and midnight may have passed since the deal.
      if (this.day && this.day !== dayOf(this.started.value)) {
        this.seed = this.choices = null;
        this.ask(0);
      }
    }
    if (this.stage.value === "paused") this.playing.value = true;
  }

  override pause(): void {
    this.turns.clear();
    super.pause();
  }

  steer(turn: Turn): void {
    if (this.playing.value) this.turns.press(turn);
  }

  protected next(): View | null {
    if (this.view.peek()?.end) this.pause();
    if (!this.choices) return null;
    const input = this.turns.take();
    const view = this.choices[input];
    soundTick(this.view.peek(), view);
    this.choices = null;
    this.inputs += input;
    this.ask(this.inputs.length - 1);
    return view;
  }

  /** Tells the rules the inputs since tick `from`. */
  private ask(from: number): void {
    void this.task.run(async (signal) => {
      const seed = this.seed ?? (await this.deal(signal));
      this.seed = seed;
      const { now, next } = await this.step(seed, from, signal);
      if (this.inputs === "") this.cutTo(now);
      if (next) this.choices = next;
      else await this.finish(seed, now, signal);
    });
  }

  private async deal(signal: AbortSignal): Promise<number> {
    if (!this.setup.daily) return newSeed();
    this.day = dayOf(this.started.peek() ?? new Date());
    return this.engine.daily({ date: this.day }, signal);
  }

  private async step(seed: number, from: number, signal: AbortSignal): Promise<TesseraStep> {
    try {
      return await this.engine.step({ mode: this.setup.mode, seed, from, inputs: this.inputs.slice(from) }, signal);
    } catch (error) {
      // A new worker knows nothing of this run.
      if (from > 0 && error instanceof Refused && error.refusal.code === "stale_run") return this.step(seed, 0, signal);
      throw error;
    }
  }

  private async finish(seed: number, { score, longest, cuts, steps }: View, signal: AbortSignal): Promise<void> {
    const { mode, daily } = this.setup;
    const record = await this.engine.record({ mode, seed, inputs: this.inputs }, signal);
    const started = (this.started.peek() ?? new Date()).toISOString();
    const run = { record, daily, started, score, longest, cuts, steps };
    this.onFinished(run);
    this.finished.value = run;
  }
}
