import type { JSX } from "preact";
import { ownerOf } from "../../play/grid-game";
import { Status } from "../../play/Status";
import { lastMoveText, resultText } from "../../play/wording";
import type { Fault, Report } from "../../wire/review";
import { fallText, GLYPHS, gradeText } from "../chances/wording";
import type { Opened } from "../open";
import type { Place } from "./explorer";
import type { Opinion } from "./useOpinion";
import { numberedText, standingText, text } from "./wording";

interface Props extends Pick<Opened, "kind" | "game"> {
  place: Place;
  report: Report | null;
  opinion: Opinion;
  revealed: boolean;
  /** The fault that is to be spoken of: that of the last move, or of the next. */
  fault: Fault | undefined;
}

/** The status line: a fault and what was better, or else how the position stands. */
export function Verdict({ kind, game, place, report, opinion, revealed, fault }: Props): JSX.Element {
  const { snapshot, branch } = place;
  const ply = snapshot.record.actions.length;
  const shown = !branch && ply === game.record.actions.length ? game : snapshot;
  const best = revealed && opinion.end && kind.movesOf(opinion.end)[ply]?.text;

  if (report && fault) {
    const move = numberedText(kind.movesOf(game), fault.turn) + GLYPHS[fault.grade];
    const side = kind.seatName(ownerOf(fault.seat ?? 0));
    const headline = text("judged", { grade: gradeText(report, fault), move });
    const better = fault.turn === ply && best ? text("better", { move: best }) : "";
    const turn = { seats: [fault.seat ?? 0], result: null };
    return (
      <Status game={kind} turn={turn} headline={headline} detail={`${better} ${side} ${fallText(report, fault)}`} />
    );
  }
  const { turn } = shown;
  const standing = turn.result
    ? resultText(kind, turn.result, shown, null)
    : (kind.interlude?.(shown) ?? standingText(kind, snapshot, opinion.estimate));
  const detail = [lastMoveText(kind, snapshot) || text("start"), best && !turn.result && text("best", { move: best })];
  return (
    <Status
      game={kind}
      turn={turn}
      headline={standing || text("searching")}
      detail={detail.filter(Boolean).join(" ")}
    />
  );
}
