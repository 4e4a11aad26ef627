// The editor's state. Every change goes to the rules, and is shown only with their verdict.

import { batch, signal } from "@preact/signals";
import { History, type Way } from "../ui/history";
import type { Request as Board, Fault, Survey } from "../wire/topology";
import {
  type Arrow,
  BLANK,
  boardOf,
  type Draft,
  draftOf,
  type Edge,
  flip,
  glue,
  sameEdge,
  seamAt,
  unglue,
  usualArrow,
} from "./draft";

export interface Moment {
  draft: Draft;
  survey: Survey;
}

export class Workshop {
  readonly history = new History<Moment>();
  readonly now = this.history.now;
  /** The edge in hand: a free one that waits for its partner, or one end of a seam. */
  readonly held = signal<Arrow | null>(null);
  /** Why the last change was not made, with the text if it was typed. */
  readonly refused = signal<{ fault: Fault; typed?: string } | null>(null);

  /** Changes are made in turn, each on the result of the last. */
  private queue = Promise.resolve();

  constructor(
    private readonly ask: (board: Board) => Promise<Survey>,
    private readonly report: (error: unknown) => void,
  ) {}

  /** Takes up a board from a link, a preset or the text field. One that cannot be drawn leaves the last in place. */
  open(board: Board): Promise<void> {
    return this.inTurn(async () => {
      const survey = await this.ask(board);
      if (survey.charts > 0) return this.show({ draft: draftOf(survey, board.size), survey }, null);
      if (!this.now.value) await this.submit(BLANK, null);
      this.refused.value = survey.fault ? { fault: survey.fault, typed: board.surface } : null;
    });
  }

  change(edit: (draft: Draft) => Draft): Promise<void> {
    return this.withDraft((draft) => this.submit(edit(draft), null));
  }

  /** A tap on an edge or, with an arrow, a stroke along it. */
  touch(edge: Edge | Arrow): Promise<void> {
    return this.withDraft(async (draft) => {
      const held = this.held.value;
      const drawn = "clockwise" in edge ? edge : null;
      const again = held && sameEdge(held, edge);
      if (held && !again && !seamAt(draft, held)) return this.submit(glue(draft, held, edge), usualArrow(edge));
      if (drawn && seamAt(draft, edge)) return this.submit(flip(draft, edge, drawn.clockwise), drawn);
      this.hold(drawn ?? (again ? null : usualArrow(edge)));
    });
  }

  /** A drag from one edge to another. */
  join(from: Edge, to: Edge): Promise<void> {
    return this.withDraft((draft) => this.submit(glue(draft, usualArrow(from), to), usualArrow(to)));
  }

  flip(edge: Edge): Promise<void> {
    return this.withDraft(async (draft) => {
      const held = this.held.value;
      if (seamAt(draft, edge)) await this.submit(flip(draft, edge), usualArrow(edge));
      else if (held && sameEdge(held, edge)) this.hold({ ...held, clockwise: !held.clockwise });
    });
  }

  unglue(edge: Edge): Promise<void> {
    return this.withDraft(async (draft) => seamAt(draft, edge) && this.submit(unglue(draft, edge), null));
  }

  letGo(): Promise<void> {
    return this.inTurn(async () => this.hold(null));
  }

  travel(way: Way): Promise<void> {
    return this.inTurn(async () => this.history.travel(way) && this.hold(null));
  }

  /** The charts shrink if there is no room for them. */
  private async submit(draft: Draft, held: Arrow | null): Promise<void> {
    const survey = await this.ask(boardOf(draft));
    if (survey.fault && survey.charts === 0) this.refused.value = { fault: survey.fault };
    else if (draft.size > survey.maxSize) await this.submit({ ...draft, size: survey.maxSize }, held);
    else this.show({ draft, survey }, held);
  }

  private show(next: Moment, held: Arrow | null): void {
    batch(() => {
      if (JSON.stringify(this.now.value?.draft) !== JSON.stringify(next.draft)) this.history.push(next);
      else this.now.value = next;
      this.hold(held);
    });
  }

  private hold(edge: Arrow | null): void {
    this.held.value = edge;
    this.refused.value = null;
  }

  private withDraft(work: (draft: Draft) => Promise<unknown>): Promise<void> {
    return this.inTurn(async () => this.now.value && work(this.now.value.draft));
  }

  private inTurn(work: () => Promise<unknown>): Promise<void> {
    this.queue = this.queue.then(work).then(() => undefined, this.report);
    return this.queue;
  }
}
