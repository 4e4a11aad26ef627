import { batch, signal } from "@preact/signals";
import { isBreakdown } from "../../../rules/refusal";
import { readStored, setAside, writeStored } from "../../../shell/storage";
import { MAX_UNDO } from "../../../ui/history";
import type { Sandbox as Answer, SandboxRequest } from "../../../wire/arcade";
import type { Piece, Point, View } from "../../../wire/minpentai";
import { forwardOf } from "../board/orientation";
import { type Heading, type Kind, same } from "../board/scene";
import type { Intents, Tool } from "../board/useGestures";
import type { Engine } from "../engine";
import { Changes, nextHeading, pieceAt } from "../placing/changes";

const KEY = "game/minpentai/free";

type Setting = Pick<SandboxRequest, "options" | "position">;
type Edit = Pick<SandboxRequest, "remove" | "put" | "steps">;

const FIRST: Setting = { options: { board: "standard", rule: "diag" } };

/** Free play: any piece for any seat, and time that runs only when told to. */
export class Sandbox implements Intents {
  readonly now = signal<Answer | null>(null);
  readonly kind = signal<Kind>("glider");
  readonly seat = signal(0);
  readonly ghost = signal<Piece | null>(null);
  readonly past = signal<readonly Setting[]>([]);
  readonly changes = new Changes();
  private setting = FIRST;
  private viewer: number | null = null;

  constructor(private readonly engine: Pick<Engine, "sandbox">) {}

  get headings(): readonly Heading[] {
    return this.now.value?.view.headings ?? [];
  }

  open(): void {
    void this.changes.add(null, async () => {
      try {
        await this.show(JSON.parse(readStored(KEY) ?? "null") ?? FIRST);
      } catch (error) {
        if (this.changes.signal.aborted || isBreakdown(error)) throw error;
        setAside(KEY);
        await this.show(FIRST);
      }
    });
  }

  /** Sets out the start of a match. */
  reset(board: View["board"], rule: View["rule"]): void {
    void this.changes.add(null, () => this.advance({ options: { board, rule } }, {}));
  }

  lookAs(viewer: number | null): void {
    void this.changes.add(null, () => {
      this.viewer = viewer;
      return this.show(this.setting);
    });
  }

  step(): void {
    this.edit(null, () => ({ steps: 1 }));
  }

  /** Runs up to the step at which a match would have its next turn. */
  commit(): void {
    this.edit(null, ({ step, interval }) => ({ steps: interval - (step % interval) }));
  }

  back(): void {
    void this.changes.add(null, async () => {
      const before = this.past.value.at(-1);
      if (!before) return;
      await this.show(before);
      this.past.value = this.past.value.slice(0, -1);
    });
  }

  aimsFrom(square: Point): boolean {
    const view = this.now.value?.view;
    const isGlider = this.at(square)?.heading !== undefined;
    // With any other piece in hand a finger scrolls the page, which the board would otherwise fill.
    return (
      isGlider || (this.kind.value === "glider" && !this.at(square) && !view?.rocks.some((rock) => same(rock, square)))
    );
  }

  pick(square: Point, tool?: Tool): void {
    if (tool) this.kind.value = tool;
    const put = this.inHand(square);
    this.edit(square, () => (this.at(square) && !tool ? { remove: square } : { remove: square, put }));
  }

  aim(square: Point, heading: Heading): void {
    this.edit(square, () => ({ remove: square, put: this.aimed(square, heading) }));
  }

  turn(square: Point): void {
    const heading = this.at(square)?.heading;
    if (heading)
      this.edit(square, () => ({
        remove: square,
        put: this.aimed(square, nextHeading(this.at(square)?.heading ?? heading, this.headings)),
      }));
  }

  remove(square: Point): void {
    this.edit(square, () => ({ remove: square }));
  }

  consider(square: Point | null, heading?: Heading): void {
    const rock = square && this.now.value?.view.rocks.some((other) => same(other, square));
    if (square && heading) this.ghost.value = this.aimed(square, heading);
    else this.ghost.value = (square && !rock && !this.at(square) && this.inHand(square)) || null;
  }

  private at(square: Point): Piece | undefined {
    return this.now.value?.view.pieces.find((piece) => same(piece, square));
  }

  private inHand(square: Point): Piece | undefined {
    const [view, seat] = [this.now.value?.view, this.seat.value];
    return view && pieceAt(square, seat, this.kind.value, forwardOf(view, seat));
  }

  /** A glider that is aimed anew stays on its side. */
  private aimed(square: Point, heading: Heading): Piece {
    const there = this.at(square);
    return pieceAt(square, there?.heading ? there.seat : this.seat.value, "glider", heading);
  }

  private edit(at: Point | null, edit: (view: View) => Edit): void {
    void this.changes.add(at, async () => {
      const view = this.now.value?.view;
      if (view) await this.advance(this.setting, edit(view));
    });
  }

  private async advance(from: Setting, edit: Edit): Promise<void> {
    const before = this.setting;
    await this.show(from, edit);
    if (JSON.stringify(before) !== JSON.stringify(this.setting))
      this.past.value = [...this.past.value, before].slice(-MAX_UNDO);
  }

  private async show({ options, position }: Setting, edit: Edit = {}): Promise<void> {
    const answer = await this.engine.sandbox({ options, position, ...edit, seat: this.viewer }, this.changes.signal);
    this.setting = { options, position: answer.position };
    this.viewer = answer.view.seat;
    writeStored(KEY, JSON.stringify(this.setting));
    batch(() => {
      this.now.value = answer;
      this.seat.value %= answer.view.seats;
      this.ghost.value = null;
    });
  }
}
