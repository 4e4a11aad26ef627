// What is said to the solver at each point of a puzzle.
import { lastMoveText, plyText } from "../../play/wording";
import { explain } from "../../rules/refusal";
import type { Snapshot } from "../../wire/bridge";
import { gameOf, PUZZLES } from "../bundle";
import { puzzleOfDay } from "../selection";
import { taskText, puzzleText as text } from "../wording";
import { standingOf } from "./progress";
import type { Attempt } from "./solver";

/** `earlier` is a position that the solver is looking back at. */
export function coaching(attempt: Attempt, earlier?: Snapshot): { headline: string; detail: string } {
  const { puzzle, seat, ply, snapshot, phase, hint, refusal } = attempt;
  const last = lastMoveText(gameOf(puzzle), earlier ?? snapshot);
  const task = taskText(puzzle, seat, ply);
  if (earlier)
    return { headline: plyText(earlier.record.actions.length, snapshot.record.actions.length), detail: last };
  switch (phase) {
    case "opening":
      return { headline: task, detail: "" };
    case "solving":
      if (refusal) return { headline: task, detail: explain(refusal) };
      if (hint) return { headline: task, detail: hintText(attempt) };
      if (ply > 0) return { headline: task, detail: text("goOn", { last }) };
      return {
        headline: task,
        detail: puzzle === puzzleOfDay(PUZZLES, Date.now()) ? `${text("daily")} · ${last}` : last,
      };
    case "defending":
      return { headline: text("right"), detail: last };
    case "refuting":
      return { headline: text("wrong"), detail: last };
    case "missed":
      return { headline: text("wrong"), detail: text(snapshot.turn.result ? "ended" : "tooLate", { last }) };
    case "solved":
      return { headline: text(standingOf(puzzle) === "clean" ? "clean" : "solved"), detail: last };
    default:
      return { headline: text("theSolution"), detail: last };
  }
}

function hintText({ puzzle, ply, reached, layout, hint }: Attempt): string {
  const action = puzzle.solution[ply] ?? "";
  const move = reached.tableau?.moves.find((legal) => legal.action === action);
  if (hint === 2) {
    const square = move ? (layout.names[move.to] ?? "") : action;
    return text("hintSquare", { square });
  }
  if (!move)
    return text("hintRow", { row: layout.rows[Math.floor(layout.names.indexOf(action) / layout.width)] ?? "" });
  const square = layout.names[move.from];
  return square ? text("hintMan", { square }) : text("hintDrop");
}
