import { signal } from "@preact/signals";
import type { View } from "../../wire/tessera";
import type { Moment } from "./scene";

export const TICK_MS = 140;

/** Views that follow one another a tick apart, live or from a record. Whoever draws it tells it the time. */
export abstract class Reel {
  /** Null until the rules have answered. */
  readonly view = signal<View | null>(null);
  readonly playing = signal(false);
  readonly failure = signal<{ error: unknown } | null>(null);
  private before: View | null = null;
  private phase = 1;

  /** The view of the next tick, or null if there is none yet. It is called at the instant of that tick. */
  protected abstract next(): View | null;

  /** Lets time pass. A late frame brings one tick at most, so a stall slows the snake and never makes it jump. */
  advance(ms: number): Moment | null {
    if (this.playing.peek()) this.run(ms / TICK_MS);
    const now = this.view.peek();
    return now && { before: this.before ?? now, now, phase: this.phase };
  }

  pause(): void {
    this.playing.value = false;
  }

  /** Goes straight to a view, and waits a whole tick there. */
  protected cutTo(view: View): void {
    this.before = null;
    this.phase = 0;
    this.view.value = view;
  }

  protected fail(error: unknown): void {
    this.pause();
    this.failure.value = { error };
  }

  private run(ticks: number): void {
    this.phase += ticks;
    if (this.phase < 1) return;
    const next = this.next();
    if (!next) {
      this.phase = 1;
      return;
    }
    this.before = this.view.peek();
    this.phase = Math.min(this.phase - 1, 0.5);
    this.view.value = next;
  }
}
