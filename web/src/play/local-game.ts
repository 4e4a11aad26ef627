import { batch, signal } from "@preact/signals";
import type { Owner } from "../board/scene";
import type { Rules } from "../rules/client";
import { isBreakdown, Refused } from "../rules/refusal";
import { setAside } from "../shell/storage";
import type { Snapshot } from "../wire/bridge";
import type { Layout } from "../wire/diagram";
import { newRecord, type Options, ownerOf, upTo } from "./grid-game";
import { keyOf, loadSave, type Save, type Slot, storeSave } from "./saves";
import { newSeed } from "./seed";
import { pause, Task } from "./task";

const STRONGEST = 5;

export type Trouble = { kind: "refused"; error: unknown } | { kind: "damaged" | "unsaved" };

interface Moment {
  snapshot: Snapshot;
  /** The person's seat against the computer. */
  seat: Owner;
  layout: Layout;
}

interface Surroundings {
  rules: Rules;
  level: () => number;
  /** The options of a first game, beside its board. */
  terms?: Options;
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
  /** The game as it would be after the suggested move. */
  readonly hint = signal<Snapshot | null>(null);
  /** The move that a person has made, while the rules judge it. */
  readonly sent = signal<string | null>(null);
  /** `failed` means that the rules stopped, and that `open` may be tried again. */
  readonly activity = signal<"idle" | "changing" | "thinking" | "hinting" | "failed">("changing");

  private readonly task = new Task((error) => {
    // After a refused reply it is still the computer's turn, which only `open` asks it to take again.
    const stopped = !(error instanceof Refused) || isBreakdown(error) || this.activity.value === "thinking";
    this.activity.value = stopped || !this.now.value ? "failed" : "idle";
    this.sent.value = null;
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
    const now = this.now.value;
    if (!now) return false;
    const { record, tableau, goban } = now.snapshot;
    const computerBegan = this.slot.mode === "computer" && now.seat !== ((tableau ?? goban)?.firstSeat ?? 0);
    return Boolean(record.ending) || record.actions.length > (computerBegan ? 1 : 0);
  }

  /** Loads the slot's save, or starts a game with the person in `seat`. */
  open(seat: Owner): Promise<void> {
    return this.change(async (signal) => {
      const layout = await this.layout(signal);
      try {
        const save = loadSave(this.slot) ?? this.save ?? this.blank(seat);
        return { snapshot: await this.replayHere(save, signal), seat: save.seat, layout };
      } catch (error) {
        if (signal.aborted || isBreakdown(error)) throw error;
        setAside(keyOf(this.slot));
        this.around.report({ kind: "damaged" });
        this.keep(this.blank(seat));
        return { snapshot: await this.replayHere(this.blank(seat), signal), seat, layout };
      }
    }, false);
  }

  /** Does nothing unless a person is to act. The rules refuse what is illegal. A `reply` stands or falls with the action. */
  async play(action: string, reply?: string): Promise<void> {
    const now = this.now.value;
    if (!now || !this.awaitsPerson || this.activity.value === "changing") return;
    this.sent.value = action;
    await this.change(async (signal) => {
      const after = await this.around.rules.play(now.snapshot.record, action, signal);
      return { ...now, snapshot: reply ? await this.around.rules.play(after.record, reply, signal) : after };
    });
  }

  /** Gives the game up for the person, or between friends for the one to move. */
  async resign(): Promise<void> {
    const now = this.now.value;
    if (!now || now.snapshot.turn.result) return;
    const loser = this.slot.mode === "friend" ? ownerOf(now.snapshot.turn.seats[0] ?? 0) : now.seat;
    const ending = { reason: "resignation", winner: 1 - loser };
    await this.replace({ record: { ...now.snapshot.record, ending }, seat: now.seat });
  }

  /** Takes back a resignation or a move, or against the computer a whole round. */
  async undo(): Promise<void> {
    const now = this.now.value;
    if (!now || !this.canUndo) return;
    await this.change(async (signal) => {
      let { snapshot } = now;
      const { ending, ...unended } = snapshot.record;
      if (ending) return { ...now, snapshot: await this.around.rules.replay(unended, signal) };
      do {
        snapshot = await this.around.rules.replay(upTo(snapshot.record, snapshot.record.actions.length - 1), signal);
      } while (snapshot.record.actions.length > 0 && !this.isPersonsTurn(snapshot, now.seat));
      return { ...now, snapshot };
    });
  }

  /** Begins again, on the terms of a first game unless others are given. */
  restart(seat: Owner, terms?: Options): Promise<void> {
    return this.replace(this.blank(seat, terms));
  }

  replace(save: Save): Promise<void> {
    return this.change(async (signal) => ({
      layout: await this.layout(signal),
      snapshot: await this.replayHere(save, signal),
      seat: save.seat,
    }));
  }

  async suggest(): Promise<void> {
    const now = this.now.value;
    if (!now || !this.awaitsPerson || this.activity.value !== "idle") return;
    await this.task.run(async (signal) => {
      this.activity.value = "hinting";
      const action = await this.around.rules.choose(now.snapshot.record, STRONGEST, signal);
      const hint = await this.judge(action, now, signal);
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
          this.sent.value = null;
          this.activity.value = computersTurn ? "thinking" : "idle";
        });
        if (unsaved) this.keep({ record: now.snapshot.record, seat: now.seat });
        if (!computersTurn) return;
        const [action] = await Promise.all([
          rules.choose(now.snapshot.record, level(), signal),
          pause(replyMs, signal),
        ]);
        now = { ...now, snapshot: await this.judge(action, now, signal) };
      }
    });
  }

  /** The computer's answer counts only in the position that it was asked about, and if the rules allow it there. */
  private judge(action: string, asked: Moment, signal: AbortSignal): Promise<Snapshot> {
    if (this.now.value !== asked) throw new Error("the position has changed");
    return this.around.rules.play(asked.snapshot.record, action, signal);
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

  private blank(seat: Owner, terms = this.around.terms): Save {
    const { game, surface, size } = this.slot;
    const options = { ...terms, surface, ...(size && { size }) };
    return { record: newRecord(game, options, [], newSeed()), seat };
  }
}
