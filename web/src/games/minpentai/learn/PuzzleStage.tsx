import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { translator } from "../../../i18n/translate";
import { lessonText } from "../../../lessons/wording";
import { Icon } from "../../../ui/Icon";
import { IconButton } from "../../../ui/IconButton";
import { Waiting } from "../../../ui/Waiting";
import { keyOf } from "../board/scene";
import { PASS } from "../placing/draft";
import { PlacingControls, TOOLS } from "../placing/PlacingControls";
import { useDraft } from "../placing/useDraft";
import { RunAgainButton, RunControls, runningText } from "../run/RunControls";
import { useRun } from "../run/useRun";
import { Score } from "../stage/Score";
import { SeatBoard } from "../stage/SeatBoard";
import { Stage } from "../stage/Stage";
import { Status } from "../stage/Status";
import { LessonList, lessonNumber, lessonUrl } from "./LessonList";
import { LESSONS, type Puzzle } from "./lessons";
import messages from "./messages.json";
import { type Attempt, useAttempt } from "./useAttempt";

const text = translator(messages);

/** A lesson on a set position. */
export function PuzzleStage({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  const { value, failure, retry, play } = useAttempt(puzzle);
  if (!value || failure) return <Waiting failure={failure} onRetry={retry} />;
  return <Solving attempt={value} play={play} />;
}

function Solving({ attempt, play }: { attempt: Attempt; play: (turns: readonly string[]) => void }): JSX.Element {
  const { puzzle, turns, view, exercise, verdict } = attempt;
  const run = useRun(view);
  const draft = useDraft(verdict ? null : view, {
    tool: exercise.tools[0],
    onCommit: (turn) => play([...turns, turn]),
  });
  const [hintFor, setHintFor] = useState<string | null>(null);
  const hinted = hintFor === exercise.name && !verdict;
  const highlights = useMemo(() => {
    const squares: string[] = (hinted && exercise.solution.match(/\d+,\d+/g)) || [];
    return view.placeable.filter((square) => squares.includes(keyOf(square)));
  }, [hinted, attempt]);
  const tryAgain = () => play(turns.slice(0, -1));

  function toggleHint(): void {
    setHintFor(hinted ? null : exercise.name);
    if (verdict) tryAgain();
  }

  function controls(): JSX.Element {
    if (run.playing) return <RunControls run={run} />;
    if (draft) {
      // A key can put any tool in hand.
      const tools = TOOLS.filter((tool) => exercise.tools.includes(tool) || tool === draft.tool.value);
      return <PlacingControls draft={draft} tools={tools} />;
    }
    return (
      <div class="mp-controls">
        <div class="mp-row">
          <RunAgainButton run={run} />
          {verdict === "passed" && (
            <IconButton labelled icon="restart" label={lessonText("again")} onClick={() => play([])} />
          )}
        </div>
        {verdict === "passed" ? (
          <a class="button primary" href={lessonUrl(LESSONS[LESSONS.indexOf(puzzle.name) + 1] ?? "match")}>
            {lessonText("next")}
            <Icon name="right" />
          </a>
        ) : (
          <IconButton labelled primary icon="restart" label={lessonText("retry")} onClick={tryAgain} />
        )}
      </div>
    );
  }

  const words = run.playing ? { headline: runningText(), detail: "" } : wordsFor(attempt, hinted);
  return (
    <div class="mp-lesson">
      <Stage
        title={text(puzzle.name)}
        subtitle={lessonNumber(puzzle.name)}
        score={<Score view={view} scene={run.shown.scene} />}
        status={
          <div class={`mp-coach ${run.playing ? "" : (verdict ?? "")}`}>
            <Status seat={null} {...words} />
            {!run.playing && verdict !== "passed" && (
              <IconButton labelled icon="hint" label={lessonText("hint")} pressed={hinted} onClick={toggleHint} />
            )}
          </div>
        }
        board={<SeatBoard view={view} run={run} draft={draft} highlights={highlights} />}
        controls={controls()}
      >
        <LessonList current={puzzle.name} />
      </Stage>
    </div>
  );
}

function wordsFor(
  { puzzle, turns, exercise: { name }, verdict }: Attempt,
  hinted: boolean,
): { headline: string; detail: string } {
  if (verdict === "passed") return { headline: lessonText("passed"), detail: text(`${puzzle.name}Moral`) };
  if (verdict === "missed") {
    return { headline: lessonText("missed"), detail: text(turns.at(-1) === PASS ? "nothingPlaced" : `${name}Miss`) };
  }
  return { headline: text(`${name}Goal`), detail: text(hinted ? `${name}Hint` : `${name}Text`) };
}
