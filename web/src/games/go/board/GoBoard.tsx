// The boards of a game of Go, and under them the score and the buttons that only Go has.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Boards } from "../../../board/Boards";
import type { Cell, PickedBy, Study } from "../../../board/scene";
import { translator } from "../../../i18n/translate";
import type { GridBoardProps } from "../../../play/grid-game";
import { ConfirmMove } from "../../../play/stones/ConfirmMove";
import { pointText } from "../../../play/stones/point-text";
import { useMoveInput } from "../../../play/stones/useMoveInput";
import { useMoveSounds } from "../../../sound/effects/useMoveSounds";
import { IconButton } from "../../../ui/IconButton";
import type { Goban } from "../../../wire/diagram";
import { go } from "../go";
import { sceneOf } from "../scene";
import { adviceOn } from "./advice";
import { MarkingButtons } from "./MarkingButtons";
import messages from "./messages.json";
import { Tally } from "./Tally";
import { useCount } from "./useCount";
import "./go-board.css";

const text = translator(messages);

export function GoBoard(props: GridBoardProps & { goban: Goban }): JSX.Element {
  const { goban, layout, snapshot, open, onMove, children } = props;
  useMoveSounds(snapshot);
  const over = snapshot.turn.result !== null;
  const marking = goban.phase === "marking" && !over;
  const [counted, setCounted] = useState(false);
  const live = !counted ? "none" : props.unaided ? "plain" : "estimate";
  const counting = useCount(snapshot, goban, layout, live);
  const { count } = counting;

  // A tap that awaits confirmation lasts as long as the pieces do, so a count that arrives must not replace them.
  const bare = useMemo(() => sceneOf(goban), [goban]);
  const input = useMoveInput(bare, { ...props, open: open && !marking });
  const [touch, setTouch] = useState<{ cell: Cell; on: Goban } | null>(null);
  const touched = touch?.on === goban ? touch.cell : null;
  const study = useMemo(() => ({ ...sceneOf(goban, count).study, touched }), [goban, count, touched]);
  const scene = { ...input.scene, study };

  function onPick(cell: Cell, by: PickedBy): void {
    const chain = study.chains.get(cell);
    if (marking && open) {
      if (chain) counting.toggle(chain.stones);
      return;
    }
    setTouch(chain && cell !== touched ? { cell, on: goban } : null);
    input.onPick(cell, by);
  }

  function buttons(): JSX.Element {
    if (marking) return <MarkingButtons {...props} counting={counting} />;
    if (input.pending) return <ConfirmMove input={input} />;
    return (
      <>
        <IconButton labelled icon="eye" label={text("count")} pressed={counted} onClick={() => setCounted(!counted)} />
        {!over && (
          <IconButton
            labelled
            primary={open && goban.passes === 1}
            icon="next"
            label={text("pass")}
            disabled={!open}
            onClick={() => onMove("pass")}
          />
        )}
      </>
    );
  }

  return (
    <>
      <Boards
        layout={layout}
        scene={scene}
        onPick={onPick}
        describe={(cell) => pointText(go, layout, scene, cell, studyText(study, cell))}
      />
      <div class="go-controls">
        <div class={marking ? "go-bar marking" : "go-bar"}>
          <Tally goban={goban} count={count} />
          {goban.phase !== "scored" && (
            <div class={input.pending ? "play-actions confirming" : "play-actions"}>{buttons()}</div>
          )}
          <p class="go-advice" role="status">
            {adviceOn(props, counting, live)}
          </p>
        </div>
        <div class="play-actions">{children}</div>
      </div>
    </>
  );
}

function studyText({ dead, territory }: Study, cell: Cell): string[] {
  const owner = territory.get(cell);
  if (dead.has(cell)) return [text("dead")];
  return owner === undefined ? [] : [text("territory", { side: go.seatName(owner) })];
}
