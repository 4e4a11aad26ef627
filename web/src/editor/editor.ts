// The position being edited, and its past. Each change is put to the rules, whose answer is the next state.

import { batch, signal } from "@preact/signals";
import { isBreakdown } from "../rules/refusal";
import { History, type Way } from "../ui/history";
import type { Composition, Request } from "../wire/compose";
import type { Layout } from "../wire/diagram";
import { carriedOver, type Edit } from "./edits";

export interface Moment extends Composition {
  layout: Layout;
}

interface Surroundings {
  compose: (request: Omit<Request, "game">) => Promise<Composition>;
  layout: (surface: string) => Promise<Layout>;
  report: (error: unknown) => void;
}

export class Editor {
  readonly history = new History<Moment>();
  readonly now = this.history.now;
  /** A FEN or SFEN that was given but could not be read. It is kept so that it can be mended. */
  readonly unread = signal<{ text: string; error: unknown } | null>(null);
  /** Whether the last change came to nothing because the rules failed. */
  readonly failed = signal(false);

  /** Changes wait their turn, so that each builds on the last however fast they come. */
  private queue = Promise.resolve();

  constructor(private readonly around: Surroundings) {}

  /** Shows a FEN or SFEN, or with none the usual array. */
  open(surface: string, text: string): Promise<void> {
    return this.enqueue(async () => {
      try {
        this.advance(await this.ask({ surface, position: text.trim() }));
      } catch (error) {
        if (isBreakdown(error)) throw error;
        if (this.now.peek()?.layout.surface !== surface) this.advance(await this.ask({ surface, position: "" }));
        this.unread.value = { text, error };
      }
    });
  }

  edit(change: Edit): Promise<void> {
    return this.change((now) => this.ask({ surface: now.layout.surface, position: now.position, draft: change(now) }));
  }

  /** The usual array gives way to that of the new board. Any other position goes along, as far as it fits. */
  moveTo(surface: string): Promise<void> {
    return this.change(async ({ draft, position, start, layout: from }) => {
      const unread = this.unread.peek();
      // Text that did not fit the last board may have been meant for this one.
      const meant = unread && (await this.ask({ surface, position: unread.text }).catch(() => null));
      if (meant) return meant;
      const usual = await this.ask({ surface, position: "" });
      if (position === start) return usual;
      if (usual.layout.height === from.height) return this.ask({ surface, position });
      return this.ask({ surface, position: "", draft: carriedOver(draft, from, usual.layout) });
    });
  }

  travel(way: Way): Promise<void> {
    return this.enqueue(async () => {
      if (this.history.travel(way)) this.unread.value = null;
    });
  }

  private change(next: (now: Moment) => Promise<Moment>): Promise<void> {
    return this.enqueue(async () => {
      const now = this.now.peek();
      if (now) this.advance(await next(now));
    });
  }

  private enqueue(work: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(async () => {
      this.failed.value = false;
      try {
        await work();
      } catch (error) {
        this.failed.value = true;
        this.around.report(error);
      }
    });
    return this.queue;
  }

  private async ask(request: Omit<Request, "game">): Promise<Moment> {
    const composition = await this.around.compose(request);
    // The views start afresh when they are given another layout.
    const known = this.now.peek()?.layout;
    return {
      ...composition,
      layout: known?.surface === request.surface ? known : await this.around.layout(request.surface),
    };
  }

  private advance(next: Moment): void {
    const now = this.now.peek();
    batch(() => {
      this.unread.value = null;
      if (now?.position !== next.position || now.layout !== next.layout) this.history.push(next);
    });
  }
}
