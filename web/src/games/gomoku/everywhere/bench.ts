// The stones that the user has laid out, and what the rules make of them on each surface.

import { signal } from "@preact/signals";
import type { Owner } from "../../../board/scene";
import { History, type Way } from "../../../ui/history";
import type { Layout } from "../../../wire/diagram";
import type { Judgement, Request, Verdict } from "../../../wire/everywhere";
import { type Placing, positionOf } from "./link";

interface Judge {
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

export class Bench {
  readonly judged = signal<Judged | null>(null);

  /** Ahead of `judged` while the rules are answering, so that quick taps build on each other. */
  readonly history = new History<Placing>();
  private asked = 0;
  /** The same objects for as long as the size is the same, since a new layout resets the views. */
  private layouts: { size: number; all: Layout[] } | undefined;

  constructor(private readonly rules: Judge) {}

  /** Lays out a position given as text. If that is refused it rejects, and the stones stay as they were. */
  async open(request: Request): Promise<void> {
    const ticket = ++this.asked;
    const judged = await this.judge(request);
    if (ticket !== this.asked) return;
    this.history.push({ size: judged.size, points: judged.points });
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

  travel(way: Way): void {
    if (this.history.travel(way)) this.ask();
  }

  private edit(change: (placing: Placing) => Placing): void {
    const placing = this.history.now.value;
    if (!placing) return;
    this.history.push(change(placing));
    this.ask();
  }

  private ask(): void {
    const placing = this.history.now.value;
    if (!placing) return;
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
