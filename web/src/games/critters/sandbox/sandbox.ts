// The sandbox's state: a world, the tool in hand, and the files that go in and out.

import { computed, effect, signal } from "@preact/signals";
import { newSeed } from "../../../play/seed";
import { explain, isBreakdown, Refused, refusedWith } from "../../../rules/refusal";
import { notice, showError } from "../../../shell/notice";
import { readStored, setAside, writeStored } from "../../../shell/storage";
import type { Board, CardPieces, Piece, Reshaping, Setting } from "../../../wire/automaton";
import type { Camera } from "../board/camera";
import { type Cell, contains, isLive, liveCells, unpack } from "../board/cells";
import { ask } from "../engine";
import { World } from "../world";
import messages from "./messages.json";

export const TOOLS = ["move", "draw", "erase", "sigil", "glider", "ram"] as const;
export const HEADINGS = ["north", "east", "south", "west"] as const;

type Shape = Omit<Reshaping, "board">;

const FIRST: Setting = { width: 72, height: 48, edge: "torus", rule: "critters", scene: "range", seed: 0 };
const SAVE_KEY = "critters/sandbox";
const SAVE_DELAY_MS = 300;
/** A board of more cells would crowd the saved games out of the browser's storage. */
const MOST_SAVED_CELLS = 200_000;
/** Twice the longest RLE of the largest board. */
const MAX_FILE_BYTES = 9 << 20;

export class Sandbox {
  readonly world = new World(ask, (error) => this.report(error));
  readonly cards = signal<CardPieces[]>([]);
  /** Why the sandbox could not start. */
  readonly failure = signal<{ error: unknown } | null>(null);
  readonly camera = signal<Camera | null>(null);
  readonly tool = signal<(typeof TOOLS)[number]>("draw");
  readonly heading = signal<(typeof HEADINGS)[number]>("north");
  readonly snaps = signal(true);
  readonly showsCut = signal(false);
  readonly hovered = signal<Cell | null>(null);
  /** None, for a rule that came with a file. */
  readonly card = computed(() => this.cards.value.find(({ rule }) => rule === this.world.board.value?.rule));

  private readonly life = new AbortController();

  async start(): Promise<void> {
    this.failure.value = null;
    try {
      this.cards.value = await ask("sandbox.cards", {}, this.life.signal);
    } catch (error) {
      this.failure.value = { error };
      return;
    }
    const saved = readStored(SAVE_KEY);
    if (!saved || !(await this.world.replace("sandbox.read", () => saved))) {
      if (this.failure.value) return;
      if (saved) setAside(SAVE_KEY);
      await this.world.replace("sandbox.new", () => FIRST);
    }
  }

  /** Saves the board whenever it is changed or comes to rest, until the returned function ends the sandbox. */
  keep(): () => void {
    const stopSaving = effect(() => {
      const board = (this.world.direction.value === 0 ? this.world.board : this.world.origin).value;
      if (!board) return;
      const timer = setTimeout(() => void this.save(board).catch(() => undefined), SAVE_DELAY_MS);
      return () => clearTimeout(timer);
    });
    return () => {
      stopSaving();
      this.world.stop();
      this.life.abort();
    };
  }

  piece(kind: string): Piece | undefined {
    return this.card.value?.pieces.find((p) => p.kind === kind && (!p.heading || p.heading === this.heading.value));
  }

  /** The cells of the piece in hand, were it stamped at a cell. */
  stampAt(cell: Cell): Cell[] {
    const phase = this.piece(this.tool.value)?.phases[(this.world.board.value?.generation ?? 0) & 1];
    if (!phase) return [];
    const corner = (at: number, side: number) =>
      this.snaps.value ? 2 * Math.round((at + 0.5 - side / 2) / 2) : at - side / 2;
    const [top, left] = [corner(cell.y, phase.height), corner(cell.x, phase.width)];
    return liveCells(unpack(phase)).map(({ y, x }) => ({ y: top + y, x: left + x }));
  }

  pick(cell: Cell): void {
    const [tool, grid] = [this.tool.value, this.world.grid.value];
    if (!grid || tool === "move") return;
    if (tool === "draw" || tool === "erase") this.world.edit([cell], tool === "draw" && !isLive(grid, cell.y, cell.x));
    else if (this.piece(tool)) this.world.edit(this.stampAt(cell), true);
  }

  /** A stroke may stray over the frame, and leaves it as it is. */
  stroke(cells: Cell[], begins: boolean): void {
    const board = this.world.board.value;
    if (!board) return;
    const { frame, cells: size } = board;
    const inside = { width: size.width - 2 * frame, height: size.height - 2 * frame };
    const kept = cells.filter(({ y, x }) => contains(inside, { y: y - frame, x: x - frame }));
    this.world.edit(kept, this.tool.value === "draw", begins);
  }

  turn(): void {
    this.heading.value = HEADINGS[(HEADINGS.indexOf(this.heading.value) + 1) % HEADINGS.length] ?? "north";
  }

  begin(scene: Setting["scene"]): void {
    const seed = newSeed();
    void this.replace("sandbox.new", (board) => ({ ...shapeOf(board), scene, seed }));
  }

  reshape(change: Partial<Shape>): void {
    void this.replace("sandbox.reshape", (board) => ({ board, ...shapeOf(board), ...change }));
  }

  async open(source: Blob): Promise<void> {
    try {
      if (source.size > MAX_FILE_BYTES) throw refusedWith("too_large");
      const rle = await textOf(source);
      await this.replace("sandbox.read", () => rle);
    } catch (error) {
      this.report(error);
    }
  }

  /** Gives the board's RLE to `use`, or says why not. */
  export(use: (rle: string, board: Board) => void): void {
    const board = this.world.board.value;
    if (!board) return;
    ask<string>("sandbox.write", board, this.life.signal).then(
      (rle) => use(rle, board),
      (error) => this.report(error),
    );
  }

  private async replace(method: string, request: (board: Board | null) => unknown): Promise<void> {
    if (!(await this.world.replace(method, request))) return;
    this.camera.value = null;
    notice.value = null;
  }

  private async save(board: Board): Promise<void> {
    const fits = board.population <= MOST_SAVED_CELLS;
    if (!fits || !writeStored(SAVE_KEY, await ask("sandbox.write", board, this.life.signal))) writeStored(SAVE_KEY, "");
  }

  private report(error: unknown): void {
    if (this.life.signal.aborted) return;
    if (isBreakdown(error) && !this.world.board.value) this.failure.value = { error };
    else {
      const detail = error instanceof Refused ? error.message : undefined;
      showError(() => explain(error, messages), detail);
    }
  }
}

function shapeOf(board: Board | null): Shape {
  return board ? { width: board.cells.width, height: board.cells.height, edge: board.edge, rule: board.rule } : FIRST;
}

/** Notepad may save as UTF-16, which it marks. */
async function textOf(source: Blob): Promise<string> {
  const bytes = new Uint8Array(await source.arrayBuffer());
  return new TextDecoder({ 255: "utf-16le", 254: "utf-16be" }[bytes[0] ?? 0] ?? "utf-8").decode(bytes);
}
