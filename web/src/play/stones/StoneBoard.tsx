import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Boards } from "../../board/Boards";
import type { Cell, Scene } from "../../board/scene";
import { translator } from "../../i18n/translate";
import type { Layout } from "../../wire/diagram";
import type { GridBoardProps } from "../grid-game";
import { ConfirmMove } from "./ConfirmMove";
import messages from "./messages.json";
import type { StoneGame } from "./stone-game";
import { useMoveInput } from "./useMoveInput";

const text = translator(messages);

export function StoneBoard(props: GridBoardProps & { game: StoneGame }): JSX.Element {
  const { game, layout, snapshot, open, onMove, children } = props;
  const cellsNamed = (name: string | null | undefined) =>
    [layout.names.indexOf(name ?? "")].filter((cell) => cell >= 0);
  const drawn = useMemo(() => game.sceneOf(snapshot.view, layout), [snapshot.view, layout]);
  const scene = { ...drawn, marks: { ...drawn.marks, hint: cellsNamed(props.hint) } };
  const input = useMoveInput(scene, layout, open, onMove);
  // A move shows faintly until it is confirmed.
  const sent = cellsNamed(props.sent).filter((cell) => scene.targets.has(cell));
  const faint = { ...scene, targets: new Set(sent), marks: { ...scene.marks, pending: sent } };

  return (
    <>
      <Boards
        layout={layout}
        scene={sent.length > 0 ? faint : input.scene}
        onPick={input.onPick}
        describe={(cell) => pointText(game, layout, scene, cell)}
      />
      <div class="play-actions">{input.pending ? <ConfirmMove input={input} /> : children}</div>
    </>
  );
}

function pointText(game: StoneGame, layout: Layout, scene: Scene, cell: Cell): string {
  const piece = scene.pieces.get(cell);
  const winning = scene.paths.some((path) => path.some((step) => step.cell === cell));
  return [
    layout.names[cell],
    piece ? game.seatName(piece.owner) : text("empty"),
    scene.marks.last.includes(cell) && text("lastMove"),
    scene.marks.hint.includes(cell) && text("hint"),
    winning && text("winningLine"),
  ]
    .filter(Boolean)
    .join(text("comma"));
}
