// What the page's controls do: it joins the game in play, the review that may cover it, the URL and files.

import { effect, type Signal, signal, untracked } from "@preact/signals";
import type { Owner } from "../board/scene";
import { translator } from "../i18n/translate";
import { rules } from "../rules/client";
import { explain, isBreakdown, Refused } from "../rules/refusal";
import { reportRefusal } from "../rules/report";
import { address } from "../shell/address";
import { notice, showError } from "../shell/notice";
import { href, path, query, replaceUrl } from "../shell/router";
import { onStoredElsewhere } from "../shell/storage";
import { isCustom } from "../surfaces/surfaces";
import type { Snapshot } from "../wire/bridge";
import type { GameRecord } from "../wire/game";
import { type GridGame, newRecord, type Options, ownerOf } from "./grid-game";
import { Importer } from "./importer";
import { LocalGame, type Trouble } from "./local-game";
import messages from "./messages.json";
import { level, seat } from "./preferences";
import { Review, type Reviewed } from "./review";
import { keyOf, loadSave, type Save, type Slot } from "./saves";
import { newSeed } from "./seed";
import { FIRST_SURFACE, remember, reportUnknownSurface, slotFrom, urlOf } from "./slot-url";
import { Task } from "./task";

const text = translator(messages);

const REPLY_MS = 350;

function report(trouble: Trouble): void {
  showError(() => (trouble.kind === "refused" ? explain(trouble.error) : text(trouble.kind)));
}

function newGame({ terms }: GridGame, slot: Slot): LocalGame {
  const usual = terms?.usualOn(slot.surface);
  return new LocalGame(slot, { rules, level: () => level.value, terms: usual, replyMs: REPLY_MS, report });
}

export class Table {
  readonly review = new Review(rules, reportRefusal);
  readonly importer: Importer;
  private readonly current: Signal<LocalGame>;
  private readonly starting = new Task((error) => {
    const detail = error instanceof Refused ? error.message : undefined;
    showError(() => text("badStart", { cause: explain(error) }), detail);
  });
  private readonly settling = new Task(reportRefusal);
  private checking: Task | null = null;
  /** The game that was last opened. That of a custom board in the URL waits for the rules' verdict. */
  private opened: LocalGame | null = null;
  /** The terms of a game that is about to begin. */
  private readonly chosen = signal<Options | null>(null);

  constructor(readonly kind: GridGame) {
    this.current = signal(newGame(kind, slotFrom(kind, query.value)));
    this.importer = new Importer(kind.name, this.review);
  }

  get game(): LocalGame {
    return this.current.value;
  }

  /** The position on the screen: the review's, or else the game's. */
  get shown(): Reviewed | null {
    const now = this.game.now.value;
    return this.review.shown.value ?? (now && { ...now, source: { kind: "own" }, whole: now.snapshot });
  }

  get acceptsMoves(): boolean {
    return this.review.shown.value === null && this.game.awaitsPerson;
  }

  /** Opens the game that the URL names and follows the URL from then on. Returns what closes it. */
  open(): () => void {
    if (!isCustom(this.game.slot.surface)) this.reopen();
    this.importer.takeForwarded();
    const stops = [
      effect(() => {
        const asked = query.value;
        if (path.value === this.kind.name) untracked(() => this.follow(asked));
      }),
      effect(() => {
        if (this.game.now.value) untracked(() => remember(this.game.slot));
      }),
      // Following another tab keeps this one from writing an older game over it.
      onStoredElsewhere((key) => key === keyOf(this.game.slot) && this.reopen()),
    ];
    return () => {
      for (const stop of stops) stop();
      this.checking?.cancel();
      this.starting.cancel();
      this.settling.cancel();
      this.stopLooking();
      this.game.close();
    };
  }

  reopen(): void {
    this.opened = this.game;
    void this.game.open(seat.peek());
  }

  /** Goes to the game in another slot, or puts `save` in that slot. */
  switchTo(slot: Slot, save?: Save): void {
    const moves = keyOf(slot) !== keyOf(this.game.slot);
    if (moves || save) this.stopLooking();
    if (moves) {
      this.starting.cancel();
      this.settling.cancel();
      this.game.close();
      this.current.value = newGame(this.kind, slot);
    }
    if (save) void this.game.replace(save);
    else if (this.opened !== this.game) this.reopen();
    this.opened = this.game;
    if (address() !== urlOf(slot)) replaceUrl(urlOf(slot));
  }

  play(action: string, reply?: string): void {
    if (!this.acceptsMoves) return;
    notice.value = null;
    void this.game.play(action, reply);
  }

  /** Goes back to the game in play from a file, a demonstration or an earlier move. */
  stopLooking(): void {
    this.importer.close();
    this.review.close();
  }

  demonstrate(record: GameRecord): void {
    notice.value = null;
    this.importer.close();
    void this.review.demonstrate(record);
  }

  undo(): void {
    this.stopLooking();
    void this.game.undo();
  }

  /** The terms on which a new game would begin. */
  get draft(): Options {
    const { save, slot } = this.game;
    return this.chosen.value ?? this.kind.terms?.draftOf(save?.record.options ?? { surface: slot.surface }) ?? {};
  }

  /** Begins a new game on the same board. If the board has no room for its terms, the old one stays. */
  restart(draft = this.draft, as = this.game.save?.seat ?? seat.value): void {
    const { terms } = this.kind;
    const { surface, size = 0 } = this.game.slot;
    const { start: _, ...chosen } = draft;
    this.chosen.value = chosen;
    void this.settling
      .run(async (signal) => this.begin(as, terms ? await terms.settle({ ...draft, surface, size }, signal) : draft))
      .then(() => {
        if (this.chosen.value === chosen) this.chosen.value = null;
      });
  }

  changeSides(as: Owner): void {
    const start = startOf(this.game.save);
    this.restart({ ...this.draft, ...(start && { start }) }, as);
  }

  goTo(ply: number): void {
    const shown = this.shown;
    if (!shown) return;
    if (shown.source.kind === "own" && ply === shown.whole.record.actions.length) this.review.close();
    else void this.review.show(shown, ply);
  }

  /** Makes the reviewed position the game of its own slot. */
  playOn(): void {
    const shown = this.review.shown.value;
    if (!shown) return;
    const size = Number(shown.whole.record.options.size) || undefined;
    this.takeUp({ ...this.game.slot, surface: shown.layout.surface, size }, shown.snapshot);
  }

  private follow(asked: URLSearchParams): void {
    const slot = slotFrom(this.kind, asked);
    const start = asked.get("start");
    const arrive = (at: Slot) => {
      this.switchTo(at);
      if (start) this.startFrom(at, start);
    };
    reportUnknownSurface(this.kind, asked);
    this.checking?.cancel();
    if (!isCustom(slot.surface) || (this.opened && keyOf(this.opened.slot) === keyOf(slot))) {
      arrive(slot);
      return;
    }
    this.checking = new Task((error) => this.refuseBoard(slot, error));
    void this.checking.run(async (signal) => {
      const { surface, size = 0 } = slot;
      const { record } = await rules.replay(newRecord(slot.game, { surface, size }), signal);
      arrive({ ...slot, surface: String(record.options.surface) });
    });
  }

  private refuseBoard(slot: Slot, error: unknown): void {
    if (isBreakdown(error)) {
      this.switchTo(slot); // which offers to try again
      return;
    }
    const { surface, size = 0 } = slot;
    this.switchTo(this.opened?.slot ?? slotFrom(this.kind, new URLSearchParams({ surface: FIRST_SURFACE })));
    notice.value = {
      text: () => text("badBoard", { cause: explain(error) }),
      detail: error instanceof Refused ? error.message : undefined,
      error: true,
      action: { label: () => text("mendBoard"), href: () => href("boards", { surface, size }), run: () => undefined },
    };
  }

  private begin(as: Owner, terms: Options): Promise<void> {
    const { slot, save, canUndo } = this.game;
    seat.value = as;
    this.stopLooking();
    if (!save || canUndo || startOf(save) !== terms.start) this.offerBack(slot, save ?? savedGame(slot), "restarted");
    return this.game.restart(as, terms);
  }

  private startFrom(slot: Slot, start: string): void {
    void this.starting.run(async (signal) => {
      const { surface, size } = slot;
      const options = { ...this.kind.terms?.usualOn(surface), surface, ...(size && { size }), start };
      const record = newRecord(slot.game, options, [], newSeed());
      this.takeUp(slot, await rules.replay(record, signal));
    });
  }

  /** Puts a game in a slot, with the person on the side that is to move. */
  private takeUp(slot: Slot, { record, turn }: Snapshot): void {
    this.offerBack(slot, savedGame(slot), "replaced");
    this.switchTo(slot, { record, seat: ownerOf(turn.seats[0] ?? seat.value) });
  }

  /** Rather than ask before a game is replaced, offers it back afterwards. */
  private offerBack(slot: Slot, replaced: Save | null, what: "restarted" | "replaced"): void {
    if (!replaced || (!replaced.record?.actions?.length && !startOf(replaced))) return;
    const run = () => this.switchTo(slot, replaced);
    notice.value = { text: () => text(what), action: { label: () => text("bringBack"), run } };
  }
}

function startOf(save: Save | null): string | undefined {
  return String(save?.record?.options?.start ?? "") || undefined;
}

function savedGame(slot: Slot): Save | null {
  try {
    return loadSave(slot);
  } catch {
    return null;
  }
}
