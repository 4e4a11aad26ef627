import { batch, signal } from "@preact/signals";
import { isBreakdown } from "../../../rules/refusal";
import { setAside, writeStored } from "../../../shell/storage";
import type { View } from "../../../wire/minpentai";
import type { Engine } from "../engine";
import { PASS } from "../placing/draft";
import { loadSave, type Save } from "./saves";

const RESIGN = "resign";

export interface Moment extends Save {
  view: View;
}

export interface Surroundings {
  engine: Pick<Engine, "turn" | "answers">;
  /** The match to begin if none is saved. */
  fresh: () => Save;
  warn: (trouble: "damaged" | "unsaved") => void;
  onEnd?: (end: Moment) => void;
}

export function isOut({ view, seat }: Moment): boolean {
  return view.out.includes(seat);
}

/**
 * A match against the computer, kept under one key. All work belongs to the position on show,
 * and is aborted when another takes its place, so a late reply can never act.
 */
export class Solo {
  readonly now = signal<Moment | null>(null);
  readonly busy = signal(false);
  /** Set if the rules stopped. `open` may then be tried again. */
  readonly failure = signal<{ error: unknown } | null>(null);
  /** Counts the matches that have been shown, to tell a new one from the next turn of the same. */
  readonly serial = signal(0);

  private controller = new AbortController();
  /** The computer's turn, which it chooses while the person chooses theirs. */
  private answers: Promise<string[]> = Promise.resolve([]);
  private warnedUnsaved = false;

  constructor(
    readonly key: string,
    private readonly around: Surroundings,
  ) {}

  /** Loads the save, or begins a match. */
  open(): Promise<void> {
    return this.work(this.restart(), async (signal) => {
      try {
        const save = loadSave(this.key);
        if (save) return this.begin(await this.replay(save, signal));
      } catch (error) {
        if (signal.aborted || isBreakdown(error)) throw error;
        setAside(this.key);
        this.around.warn("damaged");
      }
      this.begin(this.keep(await this.replay(this.now.value ?? this.around.fresh(), signal)));
    });
  }

  replace(save: Save): Promise<void> {
    return this.work(this.restart(), async (signal) => this.begin(this.keep(await this.replay(save, signal))));
  }

  keepDraft(draft: string): void {
    const now = this.now.value;
    if (now && !this.busy.value) this.now.value = this.keep({ ...now, draft });
  }

  /** Plays the person's turn with the computer's. Once the person is out, it plays the rest of the match. */
  async commit(action: string): Promise<void> {
    const from = this.now.value;
    if (!from || from.view.result || this.busy.value) return;
    await this.work(this.controller.signal, async (signal) => {
      let now = await this.play(from, action, await this.answers, signal);
      while (!now.view.result && (action === RESIGN || isOut(from))) {
        now = await this.play(now, PASS, await this.ask(now, signal), signal);
      }
      this.show(this.keep(now));
      if (now.view.result) this.around.onEnd?.(now);
    });
  }

  resign(): Promise<void> {
    return this.commit(RESIGN);
  }

  close(): void {
    this.controller.abort();
  }

  private restart(): AbortSignal {
    this.controller.abort();
    this.controller = new AbortController();
    return this.controller.signal;
  }

  private async work(signal: AbortSignal, steps: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.busy.value = true;
    this.failure.value = null;
    try {
      await steps(signal);
    } catch (error) {
      if (!signal.aborted) this.failure.value = { error };
    }
  }

  private async replay({ record, seat, rung, draft }: Save, signal: AbortSignal): Promise<Moment> {
    const match = await this.around.engine.turn({ record, seat }, signal);
    // A file may end between the seats of a turn, or outside the rules. Play goes on from the last whole turn.
    const { actions, ending, ...rest } = match.record;
    const spare = match.view.result ? 0 : actions.length % match.view.seats;
    return {
      seat,
      rung,
      draft,
      view: match.view,
      record: { ...rest, actions: actions.slice(0, actions.length - spare) },
    };
  }

  private async play(
    { record, seat, rung }: Moment,
    action: string,
    answers: string[],
    signal: AbortSignal,
  ): Promise<Moment> {
    return {
      seat,
      rung,
      ...(await this.around.engine.turn({ record, seat, actions: answers.with(seat, action) }, signal)),
    };
  }

  private ask({ record, seat, rung }: Moment, signal: AbortSignal): Promise<string[]> {
    return this.around.engine.answers({ record, seat, level: rung }, signal);
  }

  private begin(now: Moment): void {
    batch(() => {
      this.serial.value++;
      this.show(now);
    });
  }

  private show(now: Moment): void {
    const signal = this.restart();
    batch(() => {
      this.now.value = now;
      this.busy.value = false;
    });
    if (now.view.result) return;
    this.answers = this.ask(now, signal);
    this.answers.catch(() => undefined); // a failure is met on committing
  }

  private keep(now: Moment): Moment {
    const { view, ...save } = now;
    if (!writeStored(this.key, JSON.stringify(save)) && !this.warnedUnsaved) {
      this.warnedUnsaved = true;
      this.around.warn("unsaved");
    }
    return now;
  }
}
