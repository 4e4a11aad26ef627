import { batch, signal } from "@preact/signals";
import type { Command, ServerMessage, Snapshot } from "../../wire/api";
import { refusalOf } from "../http";
import type { Live } from "../live";

/** A snapshot, and the moment from which its durations count, by performance.now(). */
export interface Seen {
  match: Snapshot;
  at: number;
}

type Order = Pick<Command, "type" | "action" | "turn" | "waitMs">;

/** One online match as this tab knows it. It shows only what the server has confirmed. */
export class Room {
  readonly seen = signal<Seen | null>(null);
  /** Why the match cannot be watched. */
  readonly refused = signal<unknown>(null);
  /** The command that awaits its answer. */
  readonly sending = signal<Order | null>(null);

  private drafting = false;
  private nextDraft: Omit<Command, "id"> | null = null;

  constructor(
    readonly id: string,
    private readonly live: Live,
  ) {}

  /** Returns what stops the watch. */
  watch(): () => void {
    return this.live.watch({ type: "watch_match", match: this.id }, (message) => this.receive(message));
  }

  /** Sends a command, decided on the snapshot now shown, unless another is under way. Throws its refusal. */
  async send(order: Order): Promise<void> {
    const match = this.seen.value?.match;
    if (!match || this.sending.value) return;
    this.sending.value = order;
    try {
      const answer = await this.live.command(this.id, { revision: match.revision, turn: match.turn, ...order });
      // The answer to a repeated command is as old as the first, and so are its clocks.
      if (answer.revision > (this.seen.value?.match.revision ?? 0)) this.show(answer);
    } finally {
      this.sending.value = null;
    }
  }

  /** Sends a draft without holding anything up. One is under way at a time, so that a retry cannot undo a later one. */
  draft(action: string, turn: number): void {
    this.nextDraft = { type: "draft", action, turn, revision: this.seen.value?.match.revision };
    if (!this.drafting) void this.sendDrafts();
  }

  private async sendDrafts(): Promise<void> {
    this.drafting = true;
    for (let draft = this.nextDraft; draft; draft = this.nextDraft) {
      this.nextDraft = null;
      // The rules have passed it, so a refusal means only that its turn is over, which a snapshot will show.
      await this.live.command(this.id, draft).catch(() => undefined);
    }
    this.drafting = false;
  }

  private receive({ type, snapshot, error, match }: ServerMessage): void {
    if (type === "error" && error && match === this.id) this.refused.value = refusalOf(error);
    if (snapshot?.id === this.id && snapshot.revision >= (this.seen.value?.match.revision ?? 0)) this.show(snapshot);
  }

  private show(match: Snapshot): void {
    batch(() => {
      this.seen.value = { match, at: performance.now() };
      this.refused.value = null;
    });
  }
}
