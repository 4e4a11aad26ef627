// A game on a grid, played on this device.
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { Boards } from "../board/Boards";
import { ViewChoice } from "../board/views";
import { translator } from "../i18n/translate";
import { SurfaceName } from "../surfaces/SurfaceName";
import { gluingText, surfaceNamed } from "../surfaces/surfaces";
import { IconButton } from "../ui/IconButton";
import { Actions } from "./Actions";
import type { GridGame } from "./grid-game";
import { LocalStatus } from "./LocalStatus";
import { MoveList } from "./MoveList";
import messages from "./messages.json";
import { RecordTools } from "./RecordTools";
import type { Reviewed } from "./review";
import { Setup } from "./Setup";
import { Table } from "./table";
import { useMoveInput } from "./useMoveInput";
import { cellText } from "./wording";
import "./play.css";

const text = translator(messages);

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
    <div class="play">
      <header class="play-heading">
        <h1>
          <span class="visually-hidden">{kind.title()} </span>
          <SurfaceName surface={surface} />
        </h1>
        <ViewChoice />
      </header>
      {shown ? <Position table={table} shown={shown} /> : <Loading table={table} />}
      <div class="play-gluing">
        <p>{gluingText(surface)}</p>
        <IconButton
          labelled
          icon="play"
          label={text(surface === "plane" ? "demonstratePlane" : "demonstrate")}
          onClick={() => {
            scrollTo(0, 0);
            void table.review.demonstrate(kind.demonstration(surface));
          }}
        />
      </div>
      <div class="play-side panel">
        <Setup table={table} />
        <MoveList
          game={kind}
          actions={shown?.record.actions ?? []}
          ply={shown?.snapshot.record.actions.length ?? 0}
          onGoTo={(ply) => table.goTo(ply)}
        />
        <RecordTools table={table} />
      </div>
    </div>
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

function Loading({ table }: { table: Table }): JSX.Element {
  const failed = table.game.activity.value === "failed";
  return (
    <div class="boards play-loading" role="status">
      <p>{text(failed ? "notOpened" : "loading")}</p>
      {failed && <IconButton labelled icon="restart" label={text("retry")} onClick={() => table.reopen()} />}
    </div>
  );
}
