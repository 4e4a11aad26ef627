import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Boards } from "../../board/Boards";
import { useMoveSounds } from "../../sound/effects/useMoveSounds";
import type { GridBoardProps } from "../grid-game";
import { ConfirmMove } from "./ConfirmMove";
import { pointText } from "./point-text";
import type { StoneGame } from "./stone-game";
import { useMoveInput } from "./useMoveInput";

export function StoneBoard(props: GridBoardProps & { game: StoneGame }): JSX.Element {
  const { game, layout, snapshot, children } = props;
  useMoveSounds(snapshot);
  const drawn = useMemo(() => game.sceneOf(snapshot.view, layout), [snapshot.view, layout]);
  const input = useMoveInput(drawn, props);
  return (
    <>
      <Boards
        layout={layout}
        scene={input.scene}
        onPick={input.onPick}
        describe={(cell) => pointText(game, layout, input.scene, cell)}
      />
      <div class={input.pending ? "play-actions confirming" : "play-actions"}>
        {input.pending ? <ConfirmMove input={input} /> : children}
      </div>
    </>
  );
}
