// A game on a grid, played on this device.
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { Boards } from "../board/Boards";
import { surfaceNamed } from "../surfaces/surfaces";
import { Actions } from "./Actions";
import type { GridGame } from "./grid-game";
import { LocalStatus } from "./LocalStatus";
import { MoveList } from "./MoveList";
import { Loading, PlayFrame } from "./PlayFrame";
import { RecordTools } from "./RecordTools";
import type { Reviewed } from "./review";
import { Setup } from "./Setup";
import { Table } from "./table";
import { useMoveInput } from "./useMoveInput";
import { cellText } from "./wording";

export function LocalPage({ kind }: { kind: GridGame }): JSX.Element {
  const table = useMemo(() => new Table(kind), [kind]);
  useEffect(() => table.open(), [table]);

  // The last board stays up while the next one loads, so that the views are not torn down between.
  const lastShown = useRef<Reviewed | null>(null);
  const failed = table.game.activity.value === "failed";
  lastShown.current = table.shown ?? (failed ? null : lastShown.current);
  const shown = lastShown.current;
  const surface = surfaceNamed(shown?.layout.surface ?? table.game.slot.surface);

  return (
    <PlayFrame
      game={kind}
      surface={surface}
      onDemonstrate={() => void table.review.demonstrate(kind.demonstration(surface))}
      side={
        <>
          <Setup table={table} />
          <MoveList
            game={kind}
            actions={shown?.record.actions ?? []}
            ply={shown?.snapshot.record.actions.length ?? 0}
            onGoTo={(ply) => table.goTo(ply)}
          />
          <RecordTools table={table} />
        </>
      }
    >
      {shown ? <Position table={table} shown={shown} /> : <Loading onRetry={failed ? () => table.reopen() : null} />}
    </PlayFrame>
  );
}

function Position({ table, shown }: { table: Table; shown: Reviewed }): JSX.Element {
  const { kind, game } = table;
  const { snapshot, layout } = shown;
  const drawn = useMemo(() => kind.sceneOf(snapshot.view, layout), [snapshot, layout]);
  const hint = table.acceptsMoves && game.hint.value ? [layout.names.indexOf(game.hint.value)] : [];
  const scene = { ...drawn, marks: { ...drawn.marks, hint } };
  const input = useMoveInput(scene, layout, table.acceptsMoves, (action) => table.play(action));
  return (
    <>
      <LocalStatus table={table} shown={shown} />
      <Boards
        layout={layout}
        scene={input.scene}
        onPick={input.onPick}
        describe={(cell) => cellText(kind, layout, scene, cell)}
      />
      <Actions table={table} input={input} />
    </>
  );
}
