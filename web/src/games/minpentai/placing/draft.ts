import { batch, signal } from "@preact/signals";
import { Task } from "../../../play/task";
import type { Piece, Point, Preview, View } from "../../../wire/minpentai";
import { forwardOf } from "../board/orientation";
import { type Heading, same } from "../board/scene";
import type { Intents, Tool } from "../board/useGestures";
import type { Engine } from "../engine";
import { Changes, nextHeading, pieceAt } from "./changes";

export const PASS = "-";

export interface DraftOptions {
  /** A draft to begin from. One that the rules refuse is dropped. */
  initial?: string;
  /** The tool first in hand. */
  tool?: Tool;
  /** Told each legal draft that the person makes. */
  onChange?: (action: string) => void;
  onCommit: (action: string) => void;
}

function wordOf({ kind, x, y, heading }: Piece): string {
  return `${kind.charAt(0).toUpperCase()}${x},${y}${heading ? `:${heading}` : ""}`;
}

function actionOf(pieces: readonly Piece[]): string {
  return pieces.map(wordOf).join(" ") || PASS;
}

/** One seat's turn while it is being chosen. It keeps a change only once the rules have accepted it. */
export class Draft implements Intents {
  readonly tool;
  /** Null until the rules have first answered. */
  readonly preview = signal<Preview | null>(null);
  /** The piece under the pointer, and the draft as it would be with it. */
  readonly trial = signal<{ piece: Piece; preview: Preview | null } | null>(null);
  readonly zoomed = signal(false);
  readonly changes = new Changes();
  readonly seat: number;
  readonly headings: readonly Heading[];

  /** In the order of placing, which the rules do not keep. */
  private pieces: readonly Piece[] = [];
  private readonly view: View;
  private readonly trying = new Task(() => undefined); // a refusal matters only once the piece is put down

  constructor(
    view: View,
    private readonly options: DraftOptions,
    private readonly engine: Pick<Engine, "preview">,
  ) {
    this.view = { ...view, run: undefined };
    this.seat = view.seat ?? 0;
    this.headings = view.headings;
    this.tool = signal<Tool>(options.tool ?? "tower");
    void this.changes.add(null, async () => {
      const preview = await this.ask(options.initial ?? PASS).catch(() => this.ask(PASS));
      this.pieces = preview.pieces;
      this.preview.value = preview;
    });
  }

  get rules(): Pick<View, "points" | "costs" | "width"> {
    return this.view;
  }

  /** The glider that the Turn button turns. */
  get lastGlider(): Piece | undefined {
    return this.preview.value ? this.pieces.findLast(({ heading }) => heading) : undefined;
  }

  aimsFrom(square: Point): boolean {
    return this.view.placeable.some((open) => same(open, square));
  }

  /** Places a piece, or takes back the one that is there. A tool's key puts its piece in the place of another. */
  pick(square: Point, tool?: Tool): void {
    if (tool) this.tool.value = tool;
    const piece = this.inHand(square);
    this.change(square, () => {
      const there = this.at(square);
      return there && (!tool || there.kind === tool) ? this.without(square) : this.with(piece);
    });
  }

  aim(square: Point, heading: Heading): void {
    this.change(square, () => this.with(pieceAt(square, this.seat, "glider", heading)));
  }

  turn(square: Point): void {
    this.change(square, () =>
      this.pieces.map((piece) =>
        piece.heading && same(piece, square) ? { ...piece, heading: nextHeading(piece.heading, this.headings) } : piece,
      ),
    );
  }

  remove(square: Point): void {
    this.change(square, () => this.without(square));
  }

  takeBack(): void {
    this.change(null, () => this.pieces.slice(0, -1));
  }

  consider(square: Point | null, heading?: Heading): void {
    const shown = square && this.aimsFrom(square) && (heading || (!this.at(square) && this.affords(this.tool.value)));
    if (!shown) {
      this.trying.cancel();
      this.trial.value = null;
      return;
    }
    const piece = heading ? pieceAt(square, this.seat, "glider", heading) : this.inHand(square);
    if (this.trial.value && wordOf(this.trial.value.piece) === wordOf(piece)) return;
    this.trial.value = { piece, preview: null };
    void this.trying.run(async (signal) => {
      const preview = await this.engine.preview({ view: this.view, action: actionOf(this.with(piece)) }, signal);
      this.trial.value = { piece, preview };
    });
  }

  /** Waits for the changes before it, so that what is sent is what was placed. */
  commit(): void {
    void this.changes.add(null, () => this.options.onCommit(actionOf(this.preview.value?.pieces ?? [])));
  }

  affords(tool: Tool): boolean {
    return this.preview.value?.affordable.includes(tool) ?? true;
  }

  close(): void {
    this.changes.close();
    this.trying.cancel();
  }

  private change(at: Point | null, next: () => readonly Piece[]): void {
    void this.changes.add(at, async () => {
      const pieces = next();
      const preview = await this.ask(actionOf(pieces));
      const changed = preview.action !== this.preview.value?.action;
      batch(() => {
        this.pieces = pieces;
        this.preview.value = preview;
        this.consider(null);
      });
      if (changed) this.options.onChange?.(preview.action);
    });
  }

  private ask(action: string): Promise<Preview> {
    return this.engine.preview({ view: this.view, action }, this.changes.signal);
  }

  private inHand(square: Point): Piece {
    return pieceAt(square, this.seat, this.tool.value, forwardOf(this.view, this.seat));
  }

  private at(square: Point): Piece | undefined {
    return this.pieces.find((piece) => same(piece, square));
  }

  private without(square: Point): Piece[] {
    return this.pieces.filter((piece) => !same(piece, square));
  }

  private with(piece: Piece): Piece[] {
    return [...this.without(piece), piece];
  }
}
