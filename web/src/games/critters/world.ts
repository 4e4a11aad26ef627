// A board that moves through time. It holds no history: the worker computes the past as it does the future.
import { batch, computed, signal } from "@preact/signals";
import type { Board } from "../../wire/automaton";
import { type Cell, unpack } from "./board/cells";

/** Calls a method of the worker that answers with a board. */
type Ask = (method: string, request: unknown, signal: AbortSignal) => Promise<Board>;

interface Change {
  make: () => Promise<void> | void;
  /** The cells of an edit, which may be added to while it waits. */
  stroke?: { cells: Cell[]; live: boolean };
  done?: (succeeded: boolean) => void;
}

type Request = (board: Board | null) => unknown;

const UNDO_DEPTH = 40;
/** Play that has fallen further behind than this slows down, and does not leap. */
const LONGEST_LAG_MS = 500;

export class World {
  readonly board = signal<Board | null>(null);
  readonly grid = computed(() => this.board.value && unpack(this.board.value.cells));
  /** The generation that the board is at, or is on its way to. */
  readonly target = signal(0);
  readonly direction = signal<-1 | 0 | 1>(0);
  /** In generations a second. */
  readonly speed = signal(15);
  /** The board as it was last changed. A frame cannot run backward, so it goes back by running from here again. */
  readonly origin = signal<Board | null>(null);
  readonly earliest = computed(() => (this.origin.value?.edge === "frame" ? this.origin.value.generation : this.first));
  readonly undoable = signal<readonly [board: Board, origin: Board][]>([]);

  private readonly changes: Change[] = [];
  private readonly life = new AbortController();
  private busy = false;
  private animation = 0;

  constructor(
    private readonly ask: Ask,
    private readonly onError: (error: unknown) => void,
    private readonly first = -1e15,
    readonly last = 1e15,
  ) {}

  /** Replaces the board with a method's answer. False if that was refused, which changes nothing. */
  replace(method: string, request: Request): Promise<boolean> {
    this.pause();
    return new Promise((done) => this.enqueue({ make: () => this.apply(method, request, true), done }));
  }

  /** The later parts of a stroke are undone with the one that begins it. */
  edit(cells: Cell[], live: boolean, begins = true): void {
    const waiting = this.changes.at(-1)?.stroke;
    if (!begins && waiting?.live === live) {
      waiting.cells.push(...cells);
      return;
    }
    const stroke = { cells: [...cells], live };
    const request = (board: Board | null) => ({ board, cells: stroke.cells.map(({ y, x }) => [y, x]), live });
    this.enqueue({ make: () => this.apply("sandbox.edit", request, begins), stroke });
  }

  undo(): void {
    this.pause();
    this.enqueue({
      make: () => {
        const last = this.undoable.value.at(-1);
        this.undoable.value = this.undoable.value.slice(0, -1);
        if (last) this.show(...last);
      },
    });
  }

  goTo(generation: number): void {
    batch(() => {
      this.pause();
      this.aim(generation);
    });
  }

  play(direction: -1 | 1): void {
    this.pause();
    this.direction.value = direction;
    let shownUntil = performance.now();
    const frame = (now: number) => {
      this.animation = requestAnimationFrame(frame);
      if (this.busy) return;
      if (this.target.value === (direction > 0 ? this.last : this.earliest.value)) return this.pause();
      const period = 1000 / this.speed.value;
      shownUntil = Math.max(shownUntil, now - Math.max(period, LONGEST_LAG_MS));
      const ticks = Math.floor((now - shownUntil) / period);
      if (ticks < 1) return;
      shownUntil += ticks * period;
      this.aim(this.target.value + direction * ticks);
    };
    this.animation = requestAnimationFrame(frame);
  }

  /** Stays at the generation shown, even on the way to a far one. */
  pause(): void {
    cancelAnimationFrame(this.animation);
    this.direction.value = 0;
    this.target.value = this.board.value?.generation ?? 0;
  }

  stop(): void {
    this.pause();
    this.life.abort();
  }

  private aim(generation: number): void {
    this.target.value = Math.max(this.earliest.value, Math.min(this.last, Math.round(generation)));
    void this.work();
  }

  private enqueue(change: Change): void {
    this.changes.push(change);
    void this.work();
  }

  private show(board: Board, origin: Board): void {
    batch(() => {
      this.board.value = board;
      this.origin.value = origin;
      this.target.value = board.generation;
    });
  }

  /** One call at a time, and always toward the latest target, so that a fast drag leaves no backlog. */
  private async work(): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    while (!this.life.signal.aborted) {
      const [change, board] = [this.changes.shift(), this.board.value];
      try {
        if (change) await change.make();
        else if (board && board.generation !== this.target.value) await this.run(board);
        else break;
        change?.done?.(true);
      } catch (error) {
        if (this.life.signal.aborted) break;
        this.pause();
        this.onError(error);
        change?.done?.(false);
      }
    }
    this.busy = false;
  }

  private async apply(method: string, request: Request, undoable: boolean): Promise<void> {
    const [board, origin] = [this.board.value, this.origin.value];
    const changed = await this.ask(method, request(board), this.life.signal);
    batch(() => {
      if (undoable && board && origin) {
        this.undoable.value = [...this.undoable.value.slice(1 - UNDO_DEPTH), [board, origin]];
      }
      this.show(changed, changed);
    });
  }

  private async run(board: Board): Promise<void> {
    const to = this.target.value;
    const from = board.edge === "frame" && to < board.generation ? this.origin.value : board;
    const reached = await this.ask("sandbox.run", { board: from, to }, this.life.signal);
    if (this.target.value !== board.generation) this.board.value = reached; // unless it was told to stay meanwhile
  }
}
