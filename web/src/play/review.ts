import { signal } from "@preact/signals";
import type { Rules } from "../rules/client";
import type { Snapshot } from "../wire/bridge";
import type { Layout } from "../wire/diagram";
import type { GameRecord } from "../wire/game";
import { upTo } from "./grid-game";
import { pause, Task } from "./task";

export type Source = { kind: "own" } | { kind: "file"; name: string } | { kind: "demonstration" };

export interface Reviewed {
  source: Source;
  /** The whole game, of which `snapshot` is one moment. */
  whole: Snapshot;
  snapshot: Snapshot;
  layout: Layout;
}

const DEMONSTRATION_STEP_MS = 650;

/** A record being looked through. It covers the game in play and never changes it. */
export class Review {
  readonly shown = signal<Reviewed | null>(null);
  private readonly task: Task;

  constructor(
    private readonly rules: Rules,
    onError: (error: unknown) => void,
  ) {
    this.task = new Task(onError);
  }

  /** Shows a record as it stood after `ply` actions. */
  show(of: Omit<Reviewed, "snapshot">, ply: number): Promise<void> {
    return this.task.run((signal) => this.step(of, ply, signal));
  }

  /** Shows the end of a game that has been replayed. */
  open(source: Source, snapshot: Snapshot): Promise<void> {
    return this.task.run(async (signal) => {
      this.shown.value = {
        source,
        whole: snapshot,
        snapshot,
        layout: await this.rules.layout(snapshot.record, signal),
      };
    });
  }

  /** Plays a record from its start, until it ends or the user steps in. */
  demonstrate(record: GameRecord): Promise<void> {
    return this.task.run(async (signal) => {
      const of = {
        source: { kind: "demonstration" } as const,
        whole: await this.rules.replay(record, signal),
        layout: await this.rules.layout(record, signal),
      };
      for (let ply = 0; ply <= record.actions.length; ply++) {
        await this.step(of, ply, signal);
        await pause(DEMONSTRATION_STEP_MS, signal);
      }
    });
  }

  close(): void {
    this.task.cancel();
    this.shown.value = null;
  }

  private async step(of: Omit<Reviewed, "snapshot">, ply: number, signal: AbortSignal): Promise<void> {
    const all = of.whole.record;
    const record = ply < all.actions.length ? upTo(all, ply) : all;
    this.shown.value = { ...of, snapshot: await this.rules.replay(record, signal) };
  }
}
