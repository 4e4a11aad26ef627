// The lab's clock and settings. Go works out every frame and judges it; this only asks.
import { batch, signal } from "@preact/signals";
import type { Frame, Request } from "../../../wire/lab";

type Field = Request["field"];
type Figure = Request["figure"];

export const FIELDS: readonly Field[] = ["breathe", "wave", "ripple"];
export const FIGURES: readonly Figure[] = ["plain", "fish", "bulge", "tangle"];

/** After a stall, such as a hidden tab, time goes on by no more than this. */
const LONGEST_STEP_SECONDS = 0.1;

export class Lab {
  readonly field = signal<Field>("wave");
  readonly figure = signal<Figure>("fish");
  /** It begins where the fish are nearly whole. */
  readonly seconds = signal(8);
  readonly playing = signal(false);
  readonly frame = signal<Frame | null>(null);
  readonly failure = signal<{ error: unknown } | null>(null);
  /** Counted while time runs, since the last change of field or jump in time. */
  readonly tally = signal({ joins: 0, pinches: 0 });
  readonly followed = signal<number | null>(null);
  readonly graph = signal(false);

  private asking = new AbortController();

  constructor(private readonly ask: (request: Request, signal: AbortSignal) => Promise<Frame>) {}

  setField(field: Field): void {
    this.field.value = field;
    this.goTo(this.seconds.value);
  }

  setFigure(figure: Figure): void {
    this.figure.value = figure;
    this.refresh();
  }

  goTo(seconds: number): void {
    this.seconds.value = seconds;
    this.tally.value = { joins: 0, pinches: 0 };
    this.refresh();
  }

  setPlaying(playing: boolean): void {
    this.playing.value = playing;
    this.refresh();
  }

  /** Shows the present moment, and goes on from it if time is running. */
  refresh(): void {
    this.stop();
    this.asking = new AbortController();
    const { signal } = this.asking;
    this.failure.value = null;
    this.run(signal).catch((error) => {
      if (!signal.aborted) this.failure.value = { error };
    });
  }

  stop(): void {
    this.asking.abort();
  }

  /** One frame is asked for at a time, so a slow device shows fewer, and every one is judged. */
  private async run(signal: AbortSignal): Promise<void> {
    let elapsed = 0;
    let last = await nextPaint();
    do {
      const seconds = (this.seconds.value + elapsed) % (this.frame.value?.period ?? Number.POSITIVE_INFINITY);
      const request = { field: this.field.value, figure: this.figure.value, seconds, elapsed };
      const [frame, now] = await Promise.all([this.ask(request, signal), nextPaint()]);
      signal.throwIfAborted();
      this.show(frame, seconds);
      elapsed = Math.min((now - last) / 1000, LONGEST_STEP_SECONDS);
      last = now;
    } while (this.playing.value);
  }

  private show(frame: Frame, seconds: number): void {
    const [joins = 0, pinches = 0] = frame.laws.changes.values;
    const tally = this.tally.value;
    batch(() => {
      this.frame.value = frame;
      this.seconds.value = seconds;
      this.tally.value = { joins: tally.joins + joins, pinches: tally.pinches + pinches };
    });
  }
}

function nextPaint(): Promise<number> {
  return new Promise(requestAnimationFrame);
}
