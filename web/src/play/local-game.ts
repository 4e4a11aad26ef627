import { batch, signal } from "@preact/signals";
import type { Owner } from "../board/scene";
import type { Rules } from "../rules/client";
import { Refused } from "../rules/refusal";
import type { Snapshot } from "../wire/bridge";
import type { Layout } from "../wire/diagram";
import { newRecord, upTo } from "./grid-game";
import { loadSave, type Save, type Slot, setAside, storeSave } from "./saves";
import { pause, Task } from "./task";

export const STRONGEST = 5;

export type Trouble = { kind: "refused"; error: unknown } | { kind: "damaged" | "unsaved" };

interface Moment {
  snapshot: Snapshot;
  /** The person's seat against the computer. */
  seat: Owner;
  layout: Layout;
}

export interface Surroundings {
  rules: Rules;
  level: () => number;
  /** The least time for which the computer seems to think, so that its stone is seen to follow yours. */
  replyMs: number;
  report: (trouble: Trouble) => void;
}

/**
 * The game in one slot, played on this device. Every change goes through one Task, so whatever was
 * under way before it, such as a search, is cancelled and can never place a stone.
 */
export class LocalGame {
  readonly now = signal<Moment | null>(null);
  readonly hint = signal<string | null>(null);
  /** `failed` means that the rules stopped, and that `open` may be tried again. */
  readonly activity = signal<"idle" | "changing" | "thinking" | "hinting" | "failed">("changing");

  private readonly task = new Task((error) => {
    const stopped = !(error instanceof Refused) || error.refusal.code === "rules_stopped";
    this.activity.value = stopped || !this.now.value ? "failed" : "idle";
    this.around.report({ kind: "refused", error });
  });
  private warnedUnsaved = false;

  constructor(
    readonly slot: Slot,
    private readonly around: Surroundings,
  ) {}

  get save(): Save | null {
    const now = this.now.value;
    return now && { record: now.snapshot.record, seat: now.seat };
  }

  /** Whether a person at this device is to act. */
  get awaitsPerson(): boolean {
    const now = this.now.value;
    return now !== null && this.isPersonsTurn(now.snapshot, now.seat);
  }

  /** Against the computer, its opening move alone is nothing to take back. */
  get canUndo(): boolean {
    const save = this.save;
    return save !== null && save.record.actions.length > (this.slot.mode === "computer" ? save.seat : 0);
  }

  /** Loads the slot's save, or starts a game with the person in `seat`. */
  open(seat: Owner): Promise<void> {
    return this.change(async (signal) => {
      const layout = await this.layout(signal);
      try {
        const save = loadSave(this.slot) ?? this.save ?? this.blank(seat);
        return { snapshot: await this.replayHere(save, signal), seat: save.seat, layout };
      } catch (error) {
        if (signal.aborted || (error instanceof Refused && error.refusal.code === "rules_stopped")) throw error;
        setAside(this.slot);
        this.around.report({ kind: "damaged" });
        this.keep(this.blank(seat));
        return { snapshot: await this.replayHere(this.blank(seat), signal), seat, layout };
      }
    }, false);
  }

  /** Does nothing unless a person is to act. The rules refuse what is illegal. */
  async play(action: string): Promise<void> {
    const now = this.now.value;
    if (!now || !this.awaitsPerson || this.activity.value === "changing") return;
    await this.change(async (signal) => ({
      ...now,
      snapshot: await this.around.rules.play(now.snapshot.record, action, signal),
    }));
  }

  /** Takes back a move, or against the computer a whole round. */
  async undo(): Promise<void> {
    const now = this.now.value;
    if (!now || !this.canUndo) return;
    await this.change(async (signal) => {
      let { snapshot } = now;
      do {
        snapshot = await this.around.rules.replay(upTo(snapshot.record, snapshot.record.actions.length - 1), signal);
      } while (snapshot.record.actions.length > 0 && !this.isPersonsTurn(snapshot, now.seat));
      return { ...now, snapshot };
    });
  }

  restart(seat: Owner): Promise<void> {
    return this.replace(this.blank(seat));
  }

  replace(save: Save): Promise<void> {
    return this.change(async (signal) => ({
      layout: await this.layout(signal),
      snapshot: await this.replayHere(save, signal),
      seat: save.seat,
    }));
  }

  async suggest(): Promise<void> {
    const save = this.save;
    if (!save || !this.awaitsPerson || this.activity.value !== "idle") return;
    await this.task.run(async (signal) => {
      this.activity.value = "hinting";
      const hint = await this.around.rules.choose(save.record, STRONGEST, signal);
      signal.throwIfAborted();
      this.hint.value = hint;
      this.activity.value = "idle";
    });
  }

  close(): void {
    this.task.cancel();
  }

  /**
   * Moves to the state that `next` gives, and then lets the computer answer.
   * A state that was only loaded is not saved again: another tab may have moved on since.
   */
  private change(next: (signal: AbortSignal) => Promise<Moment>, isNew = true): Promise<void> {
    const { rules, level, replyMs } = this.around;
    return this.task.run(async (signal) => {
      this.activity.value = "changing";
      for (let now = await next(signal), unsaved = isNew; ; unsaved = true) {
        signal.throwIfAborted();
        const computersTurn = !now.snapshot.turn.result && !this.isPersonsTurn(now.snapshot, now.seat);
        batch(() => {
          this.now.value = now;
          this.hint.value = null;
          this.activity.value = computersTurn ? "thinking" : "idle";
        });
        if (unsaved) this.keep({ record: now.snapshot.record, seat: now.seat });
        if (!computersTurn) return;
        const { record } = now.snapshot;
        const [action] = await Promise.all([rules.choose(record, level(), signal), pause(replyMs, signal)]);
        now = { ...now, snapshot: await rules.play(record, action, signal) };
      }
    });
  }

  private async layout(signal: AbortSignal): Promise<Layout> {
    return this.now.value?.layout ?? this.around.rules.layout(this.blank(0).record, signal);
  }

  private keep(save: Save): void {
    if (storeSave(this.slot, save) || this.warnedUnsaved) return;
    this.warnedUnsaved = true;
    this.around.report({ kind: "unsaved" });
  }

  private isPersonsTurn({ turn }: Snapshot, seat: Owner): boolean {
    return this.slot.mode === "friend" ? turn.seats.length > 0 : turn.seats.includes(seat);
  }

  private async replayHere({ record }: Save, signal: AbortSignal): Promise<Snapshot> {
    const snapshot = await this.around.rules.replay(record, signal);
    const { game, options } = snapshot.record;
    if (game !== this.slot.game || options.surface !== this.slot.surface || options.size !== this.slot.size) {
      throw new Error("the record is of another board");
    }
    return snapshot;
  }

  /** The seed varies the computer's play from game to game. */
  private blank(seat: Owner): Save {
    const { game, surface, size } = this.slot;
    return { record: newRecord(game, { surface, size }, [], Math.floor(Math.random() * 2 ** 32)), seat };
  }
}
