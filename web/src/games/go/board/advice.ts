import { translator } from "../../../i18n/translate";
import { type GridBoardProps, ownerOf } from "../../../play/grid-game";
import type { Count, Goban } from "../../../wire/diagram";
import { go } from "../go";
import { leadOf } from "../score";
import messages from "./messages.json";
import { type Counting, isLastCall, type LiveCount } from "./useCount";

const text = translator(messages);

type Board = Pick<GridBoardProps, "snapshot" | "open" | "together"> & { goban: Goban };

/** What a player should know or do now, beyond whose move it is. Mostly nothing. */
export function adviceOn(board: Board, counting: Counting, live: LiveCount): string {
  const { snapshot, goban, open } = board;
  const { count, failed } = counting;
  const side = go.seatName(ownerOf(1 - goban.toMove));
  const over = snapshot.turn.result !== null;
  const waiting = text(failed ? "notCounted" : "counting");
  if (goban.phase === "scored") return text("scored");
  if (goban.phase === "marking" && !over)
    return sentences(markingText(board), count ? leadText(count, "wouldWin") : waiting);
  if (isLastCall(snapshot, goban)) return sentences(text("passedBoard", { side }), leadText(goban.count, "leads"));
  const passed = open && goban.passes === 1 && text("passedAgreed", { side });
  const counted = live !== "none" && (count ? liveText(count, live) : waiting);
  return sentences(passed, counted);
}

/** A Chinese full stop brings its own space. */
function sentences(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(" ").replaceAll("。 ", "。");
}

/** While most of the board is nobody's, a lead would be little more than the komi. */
function liveText(count: Count, live: "estimate" | "plain"): string {
  const all = count.owners.length;
  const open = all - count.black - count.white;
  if (2 * open > all) return text("tooEarly", { open, all });
  return sentences(text(live, { lead: leadText(count, "leads") }), open > 0 && text("stillOpen", { open }));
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
