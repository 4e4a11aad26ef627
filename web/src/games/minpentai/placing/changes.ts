// What placing in a match and in free play have in common: a tool in hand, and changes made one at a time.
import { signal } from "@preact/signals";
import type { Piece, Point } from "../../../wire/minpentai";
import { turned } from "../board/orientation";
import type { Heading } from "../board/scene";

interface Refusal {
  error: unknown;
  at: Point | null;
}

/** Runs changes in the order in which they were asked for, each on the outcome of the last. */
export class Changes {
  /** Why the latest change was refused. */
  readonly refusal = signal<Refusal | null>(null);
  private readonly controller = new AbortController();
  private last = Promise.resolve();

  /** Aborted on closing. Work must pass it to all that it awaits. */
  get signal(): AbortSignal {
    return this.controller.signal;
  }

  add(at: Point | null, work: () => Promise<void> | void): Promise<void> {
    this.last = this.last.then(async () => {
      if (this.signal.aborted) return;
      try {
        await work();
        this.refusal.value = null;
      } catch (error) {
        if (!this.signal.aborted) this.refusal.value = { error, at };
      }
    });
    return this.last;
  }

  close(): void {
    this.controller.abort();
  }
}

export function pieceAt({ x, y }: Point, seat: number, kind: Piece["kind"], heading: Heading): Piece {
  return kind === "glider" ? { kind, seat, x, y, heading } : { kind, seat, x, y };
}

/** The next of `headings`, clockwise. */
export function nextHeading(heading: Heading, headings: readonly Heading[]): Heading {
  return turned(heading, 8 / headings.length);
}
