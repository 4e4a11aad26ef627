// What the page's controls do: it joins the game in play, the review that may cover it, the URL and files.
import { effect, type Signal, signal, untracked } from "@preact/signals";
import type { Owner } from "../board/scene";
import { translator } from "../i18n/translate";
import { rules } from "../rules/client";
import { onlyGame } from "../rules/imported";
import { explain, Refused } from "../rules/refusal";
import { notice } from "../shell/notice";
import { path, query, replaceUrl } from "../shell/router";
import { onStoredElsewhere } from "../shell/storage";
import { downloadRecord } from "./download";
import { type GridGame, ownerOf } from "./grid-game";
import { LocalGame, type Trouble } from "./local-game";
import messages from "./messages.json";
import { level, seat } from "./preferences";
import { Review, type Reviewed } from "./review";
import { keyOf, loadSave, type Save, type Slot } from "./saves";
import { remember, slotFrom, urlOf } from "./slot-url";
import { Task } from "./task";

const text = translator(messages);

const REPLY_MS = 350;

function report(trouble: Trouble): void {
  notice.value = {
    text: () => (trouble.kind === "refused" ? explain(trouble.error) : text(trouble.kind)),
    error: true,
  };
}

function newGame(slot: Slot): LocalGame {
  return new LocalGame(slot, { rules, level: () => level.value, replyMs: REPLY_MS, report });
}

export class Table {
  readonly review = new Review(rules, (error) => report({ kind: "refused", error }));
  private readonly current: Signal<LocalGame>;
  private importing: Task | null = null;

  constructor(readonly kind: GridGame) {
    this.current = signal(newGame(slotFrom(kind, query.value)));
  }

  get game(): LocalGame {
    return this.current.value;
  }

  /** The position on the screen: the review's, or else the game's. */
  get shown(): Reviewed | null {
    const now = this.game.now.value;
    return this.review.shown.value ?? (now && { ...now, source: { kind: "own" }, record: now.snapshot.record });
  }

  get acceptsMoves(): boolean {
    return this.review.shown.value === null && this.game.awaitsPerson;
  }

  /** Opens the game that the URL names and follows the URL from then on. Returns what closes it. */
  open(): () => void {
    this.reopen();
    const stops = [
      effect(() => {
        const slot = slotFrom(this.kind, query.value);
        if (path.value === this.kind.name) untracked(() => this.switchTo(slot));
      }),
      effect(() => {
        if (this.game.now.value) untracked(() => remember(this.game.slot));
      }),
      // Following another tab keeps this one from writing an older game over it.
      onStoredElsewhere((key) => key === keyOf(this.game.slot) && this.reopen()),
    ];
    return () => {
      for (const stop of stops) stop();
      this.importing?.cancel();
      this.review.close();
      this.game.close();
    };
  }

  reopen(): void {
    void this.game.open(seat.peek());
  }

  /** Goes to the game in another slot, or puts `save` in that slot. */
  switchTo(slot: Slot, save?: Save): void {
    const moves = keyOf(slot) !== keyOf(this.game.slot);
    if (moves || save) this.review.close();
    if (moves) {
      this.game.close();
      this.current.value = newGame(slot);
    }
    if (save) void this.game.replace(save);
    else if (moves) this.reopen();
    if (location.pathname + location.search !== urlOf(slot)) replaceUrl(urlOf(slot));
  }

  play(action: string): void {
    if (!this.acceptsMoves) return;
    notice.value = null;
    void this.game.play(action);
  }

  undo(): void {
    this.review.close();
    void this.game.undo();
  }

  restart(as: Owner): void {
    seat.value = as;
    this.review.close();
    if (this.game.canUndo) this.offerBack(this.game.slot, this.game.save, "restarted");
    void this.game.restart(as);
  }

  goTo(ply: number): void {
    const shown = this.shown;
    if (!shown) return;
    if (shown.source.kind === "own" && ply === shown.record.actions.length) this.review.close();
    else void this.review.show(shown, ply);
  }

  /** Makes the reviewed position the game of its own slot, with the person on the side that is to move. */
  playOn(): void {
    const shown = this.review.shown.value;
    if (!shown) return;
    const { record, turn } = shown.snapshot;
    const slot = { ...this.game.slot, surface: shown.layout.surface, size: Number(record.options.size) };
    this.offerBack(slot, savedGame(slot), "replaced");
    this.switchTo(slot, { record, seat: ownerOf(turn.seats[0] ?? seat.value) });
  }

  importFile(file: File): void {
    this.importing?.cancel();
    this.importing = new Task((error) => {
      const detail = error instanceof Refused && error.refusal.index === null ? error.refusal.message : undefined;
      const message = () => text("importFailed", { file: file.name, cause: explain(error) });
      notice.value = { text: message, detail, error: true };
    });
    void this.importing.run(async (signal) => {
      const snapshot = onlyGame(await rules.read(file, 0, signal));
      notice.value = null;
      await this.review.open({ kind: "file", name: file.name }, snapshot);
    });
  }

  /** Downloads the whole of the game on the screen. */
  exportFile(): void {
    if (this.shown) downloadRecord(this.shown.record);
  }

  /** Rather than ask before a game is replaced, offers it back afterwards. */
  private offerBack(slot: Slot, replaced: Save | null, what: "restarted" | "replaced"): void {
    if (!replaced?.record?.actions?.length) return;
    const run = () => this.switchTo(slot, replaced);
    notice.value = { text: () => text(what), action: { label: () => text("bringBack"), run } };
  }
}

function savedGame(slot: Slot): Save | null {
  try {
    return loadSave(slot);
  } catch {
    return null;
  }
}
