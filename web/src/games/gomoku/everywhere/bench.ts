// The stones that the user has laid out, and what the rules make of them on each surface.
import { signal } from "@preact/signals";
import type { Owner } from "../../../board/scene";
import type { Layout } from "../../../wire/diagram";
import type { Judgement, Request, Verdict } from "../../../wire/everywhere";
import { type Placing, positionOf } from "./link";

export interface Judge {
  judge(request: Request): Promise<Judgement>;
  layout(surface: string, size: number): Promise<Layout>;
  report(error: unknown): void;
}

export interface Board extends Verdict {
  layout: Layout;
}

export interface Judged extends Placing {
  boards: readonly Board[];
}

const MAX_UNDO = 200;

export class Bench {
  readonly judged = signal<Judged | null>(null);
  readonly earlier = signal<readonly Placing[]>([]);
  /** Ahead of `judged` while the rules are answering, so that quick taps build on each other. */
  private placing: Placing | null = null;
  private asked = 0;
  /** The same objects for as long as the size is the same, since a new layout resets the views. */
  private layouts: { size: number; all: Layout[] } | undefined;

  constructor(private readonly rules: Judge) {}

  /** Lays out a position given as text. If that is refused it rejects, and the stones stay as they were. */
  async open(request: Request): Promise<void> {
    const ticket = ++this.asked;
    const judged = await this.judge(request);
    if (ticket !== this.asked) return;
    this.remember(judged);
    this.judged.value = judged;
  }

  /** Takes away the stone on a point, or puts one there. */
  toggle(point: string, owner: Owner): void {
    this.edit(({ size, points }) => {
      const added = points.flat().includes(point) ? [] : [point];
      const after = (seat: Owner) => [
        ...points[seat].filter((name) => name !== point),
        ...(seat === owner ? added : []),
      ];
      return { size, points: [after(0), after(1)] };
    });
  }

  clear(): void {
    this.edit(({ size }) => ({ size, points: [[], []] }));
  }

  /** Stones keep their names, and those that no longer fit are dropped. */
  resize(size: number): Promise<void> {
    return this.rules.layout("plane", size).then(({ names }) => {
      const fitting = (points: readonly string[]) => points.filter((name) => names.includes(name));
      this.edit(({ points: [black, white] }) => ({ size, points: [fitting(black), fitting(white)] }));
    }, this.rules.report);
  }

  undo(): void {
    const last = this.earlier.value.at(-1);
    if (!last) return;
    this.earlier.value = this.earlier.value.slice(0, -1);
    this.placing = last;
    this.ask(last);
  }

  private edit(change: (placing: Placing) => Placing): void {
    if (!this.placing) return;
    const changed = change(this.placing);
    this.remember(changed);
    this.ask(changed);
  }

  private remember({ size, points }: Placing): void {
    if (this.placing) this.earlier.value = [...this.earlier.value, this.placing].slice(-MAX_UNDO);
    this.placing = { size, points };
  }

  private ask(placing: Placing): void {
    const ticket = ++this.asked;
    this.judge({ size: placing.size, position: positionOf(placing) }).then((judged) => {
      if (ticket === this.asked) this.judged.value = judged;
    }, this.rules.report);
  }

  private async judge(request: Request): Promise<Judged> {
    const { size } = request;
    const { points, verdicts } = await this.rules.judge(request);
    const all =
      this.layouts?.size === size
        ? this.layouts.all
        : await Promise.all(verdicts.map(({ surface }) => this.rules.layout(surface, size)));
    this.layouts = { size, all };
    const boards = verdicts.flatMap((verdict, i) => (all[i] ? { ...verdict, layout: all[i] } : []));
    return { size, points, boards };
  }
}
