// The board of a lesson, with only those of the game's tools that the lesson is about.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Boards } from "../../../board/Boards";
import type { Cell, PickedBy } from "../../../board/scene";
import { translator } from "../../../i18n/translate";
import type { LessonBoardProps } from "../../../lessons/course/course";
import { pointText } from "../../../play/stones/point-text";
import { useMoveInput } from "../../../play/stones/useMoveInput";
import { useMoveSounds } from "../../../sound/effects/useMoveSounds";
import { IconButton } from "../../../ui/IconButton";
import type { Goban } from "../../../wire/diagram";
import { MarkingButtons } from "../board/MarkingButtons";
import { Tally } from "../board/Tally";
import { useCount } from "../board/useCount";
import { go } from "../go";
import messages from "../messages.json";
import { sceneOf } from "../scene";
import type { GoLesson } from "./lesson";
import "../board/go-board.css";
import "./lesson-board.css";

const text = translator(messages);

export function LessonBoard({
  attempt,
  goban,
  hint,
  onMove,
}: LessonBoardProps<GoLesson> & { goban: Goban }): JSX.Element {
  const { lesson, layout, snapshot, phase, sent } = attempt;
  const { kind } = lesson.goal;
  useMoveSounds(snapshot);
  const open = phase === "solving";
  const counting = useCount(snapshot, goban, layout, "none");
  const count = kind === "mark" ? counting.count : kind === "enclose" || kind === "win" ? goban.count : null;
  const [touch, setTouch] = useState<{ cell: Cell; on: Goban } | null>(null);
  const touched = touch?.on === goban ? touch.cell : null;
  const drawn = useMemo(() => sceneOf(goban, count), [goban, count]);
  const input = useMoveInput(drawn, { layout, open: open && kind !== "mark", hint, sent, onMove });
  const scene = { ...input.scene, study: { ...drawn.study, touched } };

  function onPick(cell: Cell, by: PickedBy): void {
    const chain = drawn.study.chains.get(cell);
    if (chain && open && kind === "mark") counting.toggle(chain.stones);
    else setTouch(chain && cell !== touched ? { cell, on: goban } : null);
    // The boards are small and a slip costs nothing, so a tap needs no confirming.
    input.onPick(cell, by === "touch" ? "mouse" : by);
  }

  return (
    <div class="go-lesson-board">
      <Boards layout={layout} scene={scene} onPick={onPick} describe={(cell) => pointText(go, layout, scene, cell)} />
      {count && (
        <div class="go-bar">
          <Tally goban={goban} count={count} />
          <div class="go-lesson-actions">
            {kind === "win" && (
              <IconButton labelled icon="next" label={text("pass")} disabled={!open} onClick={() => onMove("pass")} />
            )}
            {kind === "mark" && <MarkingButtons goban={goban} counting={counting} open={open} onMove={onMove} />}
          </div>
        </div>
      )}
    </div>
  );
}
