import { batch, signal } from "@preact/signals";
import { upTo } from "../../play/grid-game";
import { Task } from "../../play/task";
import type { Rules } from "../../rules/client";
import type { Snapshot } from "../../wire/bridge";

/** A line that leaves the game. */
interface Branch {
  /** How many of the game's actions come before it. */
  from: number;
  /** Those and its own, replayed. */
  end: Snapshot;
}

export interface Place {
  /** It has no ending from outside the rules, so a game that was resigned can be played on. */
  snapshot: Snapshot;
  branch: Branch | null;
}

/** Moves about a game, and along one line that leaves it. It stores nothing. */
export class Explorer {
  readonly place = signal<Place | null>(null);
  /** The ply last asked for. It runs ahead of the place while the worker is busy, so that no step is lost. */
  readonly ply = signal(0);
  private readonly task: Task;

  constructor(
    private readonly rules: Pick<Rules, "replay" | "play">,
    private readonly game: Snapshot,
    onError: (error: unknown) => void,
  ) {
    this.task = new Task((error) => {
      this.ply.value = this.place.value?.snapshot.record.actions.length ?? 0;
      onError(error);
    });
  }

  /** Steps along the line being tried, or else the game. Going back past the line's start leaves it. */
  goTo(ply: number): Promise<void> {
    const branch = this.place.value?.branch;
    const leaving = branch && ply < Math.min(branch.from, this.ply.value);
    return this.visit(ply, async () => (branch && !leaving ? branch : null));
  }

  goToGame(ply: number): Promise<void> {
    return this.visit(ply, async () => null);
  }

  /** Tries actions from a ply of the game, and shows a ply of the result. */
  branchOff(from: number, actions: readonly string[], ply: number): Promise<void> {
    const all = [...this.game.record.actions.slice(0, from), ...actions];
    return this.visit(ply, async (signal) =>
      this.branchTo(await this.rules.replay({ ...upTo(this.game.record, 0), actions: all }, signal)),
    );
  }

  /** Lays out a line from the position shown, and takes some steps along it. */
  async follow(line: readonly string[], steps: number): Promise<void> {
    const actions = this.place.value?.snapshot.record.actions;
    if (actions) await this.branchOff(0, [...actions, ...line], actions.length + steps);
  }

  /** Plays for whichever side is to move. The next move of the game or of the line is only a step along it. */
  async play(typed: string, reply?: string): Promise<void> {
    const place = this.place.value;
    if (!place) return;
    await this.task.run(async (signal) => {
      let snapshot = await this.rules.play(place.snapshot.record, typed, signal);
      if (reply) snapshot = await this.rules.play(snapshot.record, reply, signal);
      const onLine = place.branch && shared(snapshot, place.branch.end) === snapshot.record.actions.length;
      this.show({ snapshot, branch: onLine ? place.branch : this.branchTo(snapshot) });
    });
  }

  close(): void {
    this.task.cancel();
  }

  private visit(ply: number, along: (signal: AbortSignal) => Promise<Branch | null>): Promise<void> {
    this.ply.value = ply;
    return this.task.run(async (signal) => {
      const branch = await along(signal);
      const snapshot = await this.rules.replay(upTo((branch?.end ?? this.game).record, ply), signal);
      this.show({ snapshot, branch });
    });
  }

  private branchTo(end: Snapshot): Branch | null {
    const from = shared(end, this.game);
    return from < end.record.actions.length ? { from, end } : null;
  }

  private show(place: Place): void {
    batch(() => {
      this.place.value = place;
      this.ply.value = place.snapshot.record.actions.length;
    });
  }
}

/** The number of actions with which two games both begin. */
function shared({ record: one }: Snapshot, { record: other }: Snapshot): number {
  const parting = one.actions.findIndex((action, ply) => action !== other.actions[ply]);
  return parting < 0 ? one.actions.length : parting;
}
