import { signal } from "@preact/signals";
import { Task } from "../../../play/task";
import type { GameRecord } from "../../../wire/game";
import type { View } from "../../../wire/tessera";
import type { Engine } from "../engine";
import { Reel } from "../reel";

/** Views are fetched this many at a time, since a long run's would not fit in memory. */
const STRETCH = 48;

/** A record, played back. */
export class Replay extends Reel {
  /** The view in which the record ends, once the rules have accepted it. */
  readonly last = signal<View | null>(null);
  /** The tick that is shown, or will be once it is fetched. */
  readonly tick = signal(0);

  private readonly task = new Task((error) => this.fail(error));
  private readonly stretches = new Map<number, View[]>();
  private fetching = false;

  constructor(
    private readonly engine: Pick<Engine, "frames">,
    private readonly record: GameRecord,
  ) {
    super();
  }

  close(): void {
    this.task.cancel();
  }

  /** Plays on from where it is, or from the start if that is the end. */
  play(): void {
    if (this.tick.peek() === this.last.peek()?.steps) this.goTo(0);
    this.playing.value = true;
  }

  /** After a failure, fetches again what was wanted. */
  retry(): void {
    this.failure.value = null;
    this.fetching = false;
    this.catchUp();
  }

  goTo(tick: number): void {
    this.tick.value = Math.max(0, Math.min(tick, this.last.peek()?.steps ?? tick));
    this.catchUp();
  }

  protected next(): View | null {
    const tick = this.tick.peek();
    if (tick === this.last.peek()?.steps) this.pause();
    const view = this.view.peek()?.steps === tick && this.viewAt(tick + 1);
    if (!view) return null;
    this.tick.value = view.steps;
    this.fetchAhead();
    return view;
  }

  private viewAt(tick: number): View | undefined {
    return this.stretches.get(Math.floor(tick / STRETCH))?.[tick % STRETCH];
  }

  private catchUp(): void {
    const view = this.viewAt(this.tick.peek());
    if (view && view.steps !== this.view.peek()?.steps) this.cutTo(view);
    this.fetchAhead();
  }

  /** One call at a time, so that a dragged scrubber leaves no queue behind it. */
  private fetchAhead(): void {
    const here = Math.floor(this.tick.peek() / STRETCH);
    const end = this.last.peek()?.steps ?? Number.POSITIVE_INFINITY;
    const wanted = [here, here + 1].find((index) => index * STRETCH <= end && !this.stretches.has(index));
    if (wanted === undefined || this.fetching) return;
    this.fetching = true;
    void this.task.run(async (signal) => {
      const request = { record: this.record, from: wanted * STRETCH, count: STRETCH };
      const { frames, last } = await this.engine.frames(request, signal);
      for (const index of this.stretches.keys()) if (Math.abs(index - wanted) > 2) this.stretches.delete(index);
      this.stretches.set(wanted, frames);
      if (!this.last.peek()) this.last.value = last;
      this.fetching = false;
      this.goTo(this.tick.peek());
    });
  }
}
