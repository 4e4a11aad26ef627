import { signal } from "@preact/signals";
import { translate, translator } from "../i18n/translate";
import { rules } from "../rules/client";
import { explain, Refused } from "../rules/refusal";
import { notice } from "../shell/notice";
import { routeAt } from "../shell/route-at";
import { href } from "../shell/router";
import type { Imported } from "../wire/bridge";
import messages from "./messages.json";
import type { Review } from "./review";
import { Task } from "./task";

const text = translator(messages);

interface Place {
  file: File;
  /** Which of its games, from 0. */
  index: number;
}

/** The games whose records another worker plays. */
const ARCADE_RECORDS = ["minpentai", "tessera"];

/** A file that follows its reader to the page of its own game. */
let forwarded: (Place & { game: string }) | null = null;

/** Opens the games of a file in a review, one at a time. */
export class Importer {
  /** The file being looked through. */
  readonly opened = signal<(Place & Pick<Imported, "games" | "more" | "cutShort">) | null>(null);
  private task: Task | null = null;

  constructor(
    private readonly game: string,
    private readonly review: Review,
  ) {}

  open(file: File, index = 0): void {
    this.task?.cancel();
    this.task = new Task((error) => reportFailure(file, error));
    void this.task.run(async (signal) => {
      const imported = await rules.read(file, index, signal);
      const { snapshot, error, games } = imported;
      const ours = snapshot?.record.game === this.game;
      // A file of another game is listed on that game's page, unless it is already being looked through here.
      const listed = games.length > 1 && (ours || !snapshot || this.opened.value?.file === file);
      notice.value = null;
      // The game of another file, or another game of this one, must not pass for the one refused.
      if (!ours && (listed || this.opened.value)) this.review.close();
      this.opened.value = listed || ours ? { ...imported, file } : null;
      const ofArcade = error?.code === "unknown_game" && ARCADE_RECORDS.includes(imported.game);
      if (!snapshot && !ofArcade) return reportFailure(file, error && new Refused(error), imported);
      if (!snapshot || !ours) return offerPage(imported.game, { file, index });
      await this.review.open({ kind: "file", name: file.name }, snapshot);
      scrollTo(0, 0); // on a phone the board is above the tools
    });
  }

  /** Opens the file that another game's page could not. */
  takeForwarded(): void {
    if (forwarded?.game === this.game) this.open(forwarded.file, forwarded.index);
    forwarded = null;
  }

  close(): void {
    this.task?.cancel();
    this.opened.value = null;
  }
}

function reportFailure({ name: file }: File, error: unknown, within?: Imported): void {
  const { refusal, game }: Partial<Refused> = error instanceof Refused ? error : {};
  function cause(): string {
    if (!within?.move || !refusal || refusal.index === null) return explain(error);
    const why = explain(new Refused({ ...refusal, index: null }, game));
    return text("badMove", { number: within.number, move: within.move, cause: why });
  }
  const number = within && within.games.length > 1 ? within.index + 1 : 0;
  notice.value = {
    text: () => text(number ? "gameFailed" : "importFailed", { file, number, cause: cause() }),
    detail: refusal?.index === null ? refusal.message : undefined,
    error: true,
  };
}

function offerPage(game: string, place: Place): void {
  const page = routeAt(game);
  const values = () => ({ file: place.file.name, game: translate(page.menu ?? page.title) });
  notice.value = {
    text: () => text("otherGame", values()),
    error: true,
    action: {
      label: () => text("goToGame", values()),
      href: () => href(game),
      run() {
        forwarded = { ...place, game };
      },
    },
  };
}
