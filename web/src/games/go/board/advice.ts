import { translator } from "../../../i18n/translate";
import { type GridBoardProps, ownerOf } from "../../../play/grid-game";
import type { Count, Goban } from "../../../wire/diagram";
import { go } from "../go";
import { leadOf } from "../score";
import messages from "./messages.json";
import { type Counting, isLastCall } from "./useCount";

const text = translator(messages);

type Board = Pick<GridBoardProps, "snapshot" | "open" | "together"> & { goban: Goban };

/** What a player should know or do now, beyond whose move it is. Mostly nothing. */
export function adviceOn(board: Board, counting: Counting, estimate: boolean): string {
  const { snapshot, goban, open } = board;
  const { count, failed } = counting;
  const side = go.seatName(ownerOf(1 - goban.toMove));
  const over = snapshot.turn.result !== null;
  const waiting = text(failed ? "notCounted" : "counting");
  if (goban.phase === "scored") return "";
  if (goban.phase === "marking" && !over)
    return `${markingText(board)} ${count ? leadText(count, "wouldWin") : waiting}`;
  if (isLastCall(snapshot, goban)) return `${text("passedBoard", { side })} ${leadText(goban.count, "leads")}`;
  const passed = open && goban.passes === 1 && text("passedAgreed", { side });
  const estimated = estimate && (count ? text("estimate", { lead: leadText(count, "leads") }) : waiting);
  return [passed, estimated].filter(Boolean).join(" ");
}

function markingText({ snapshot, goban, open, together }: Board): string {
  if (!open) return text(goban.proposed ? "awaitAnswer" : "awaitMarks", { side: go.seatName(goban.toMove) });
  if (together || !goban.proposed) return text("mark");
  const [mine = "", theirs] = snapshot.record.actions.slice(-2);
  const disputed = mine.startsWith("dead") && mine !== theirs;
  return text(disputed ? "disputed" : "answer", { side: go.seatName(ownerOf(1 - goban.toMove)) });
}

function leadText(count: Count, phrase: "leads" | "wouldWin"): string {
  const lead = leadOf(count);
  return lead ? text(phrase, { side: go.seatName(lead.seat), margin: lead.margin }) : text("level");
}
