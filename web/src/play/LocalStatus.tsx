import type { JSX } from "preact";
import { translator } from "../i18n/translate";
import { ownerOf } from "./grid-game";
import messages from "./messages.json";
import type { Reviewed } from "./review";
import { Status } from "./Status";
import type { Table } from "./table";
import { lastMoveText, plyText, resultText } from "./wording";

const text = translator(messages);

export function LocalStatus({ table, shown }: { table: Table; shown: Reviewed }): JSX.Element {
  const { kind, game } = table;
  const { turn, record } = shown.snapshot;
  const reviewing = table.review.shown.value !== null;
  const you = game.slot.mode === "computer" && !reviewing ? (game.now.value?.seat ?? null) : null;
  const activity = reviewing ? "idle" : game.activity.value;

  function headline(): string {
    if (turn.result) return resultText(kind, turn.result, shown.snapshot, you);
    if (reviewing) return plyText(record.actions.length, shown.whole.record.actions.length);
    if (activity === "failed") return text("stopped");
    if (you !== null && !turn.seats.includes(you)) return text("thinking");
    const side = kind.seatName(ownerOf(turn.seats[0] ?? 0));
    return kind.interlude?.(shown.snapshot) ?? text(you === null ? "toMove" : "yourMove", { side });
  }

  function detail(): string {
    if (shown.source.kind === "file") return `${shown.source.name} · ${lastMoveText(kind, shown.snapshot)}`;
    if (shown.source.kind === "demonstration") return text("demonstration");
    if (activity === "hinting") return text("hinting");
    const hint = game.hint.value && kind.movesOf(game.hint.value).at(-1);
    if (hint && !reviewing) return text("hintIs", { action: hint.text });
    return lastMoveText(kind, shown.snapshot) || kind.say("begin");
  }

  const busy = activity === "thinking" || activity === "hinting";
  return <Status game={kind} turn={turn} headline={headline()} detail={detail()} busy={busy} />;
}
