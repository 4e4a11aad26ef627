import type { JSX } from "preact";
import { lessonText } from "../../lessons/wording";
import { navigate } from "../../shell/router";
import { IconButton } from "../../ui/IconButton";
import { puzzleText as text } from "../wording";
import { nextUrl } from "./links";
import type { StageProps } from "./Stage";
import { isOver } from "./solver";

/** Three buttons that change their jobs, so that a keyboard keeps its place. */
export function Controls({ solver, attempt, filter }: StageProps): JSX.Element {
  const { puzzle, phase, hint } = attempt;
  const over = isOver(attempt);
  const wrong = phase === "refuting" || phase === "missed";
  return (
    <>
      {over ? (
        <IconButton labelled icon="restart" label={text("again")} onClick={() => void solver.open(puzzle)} />
      ) : wrong ? (
        <IconButton labelled primary icon="undo" label={lessonText("retry")} onClick={() => solver.retry()} />
      ) : (
        <IconButton
          labelled
          icon="hint"
          label={lessonText("hint")}
          disabled={phase !== "solving" || hint === 2}
          onClick={() => solver.hint()}
        />
      )}
      {!over && (
        <IconButton
          labelled
          icon="eye"
          label={text("solution")}
          disabled={phase === "showing"}
          onClick={() => void solver.reveal()}
        />
      )}
      <IconButton
        labelled
        primary={over}
        icon="right"
        label={text(over ? "next" : "skip")}
        onClick={() => navigate(nextUrl(puzzle, filter))}
      />
    </>
  );
}
