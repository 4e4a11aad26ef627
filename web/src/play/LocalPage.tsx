// A game on a grid, played on this device.
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { surfaceNamed } from "../surfaces/surfaces";
import { Actions } from "./Actions";
import { FileGames } from "./FileGames";
import type { GridGame } from "./grid-game";
import { Loading } from "./Loading";
import { LocalStatus } from "./LocalStatus";
import { MoveList } from "./MoveList";
import { PlayFrame } from "./PlayFrame";
import { RecordTools } from "./RecordTools";
import type { Reviewed } from "./review";
import { Setup } from "./Setup";
import { Table } from "./table";
import { useFlip } from "./useFlip";

export function LocalPage({ kind }: { kind: GridGame }): JSX.Element {
  const table = useMemo(() => new Table(kind), [kind]);
  useEffect(() => table.open(), [table]);
  const { game, acceptsMoves } = table;

  // The last board stays up while the next one loads, so that the views are not torn down between.
  const lastShown = useRef<Reviewed | null>(null);
  const failed = game.activity.value === "failed";
  lastShown.current = table.shown ?? (failed ? null : lastShown.current);
  const shown = lastShown.current;
  const surface = surfaceNamed(shown?.layout.surface ?? game.slot.surface);
  const againstComputer = game.slot.mode === "computer" && shown?.source.kind === "own";
  const { flipped, onFlip } = useFlip(kind, againstComputer ? game.now.value?.seat : null);

  return (
    <PlayFrame
      game={kind}
      surface={surface}
      record={shown?.snapshot.record}
      position={shown?.snapshot.tableau?.position}
      shown={shown && { layout: shown.layout, snapshot: shown.snapshot, flipped }}
      onDemonstrate={() => table.demonstrate(kind.demonstration(surface))}
      side={
        <>
          {table.importer.opened.value ? <FileGames table={table} /> : <Setup table={table} />}
          <MoveList
            game={kind}
            moves={shown ? kind.movesOf(shown.whole) : []}
            ply={shown?.snapshot.record.actions.length ?? 0}
            onGoTo={(ply) => table.goTo(ply)}
            onFlip={onFlip}
          />
          <RecordTools table={table} />
        </>
      }
    >
      {shown ? (
        <>
          <LocalStatus table={table} shown={shown} />
          <kind.Board
            layout={shown.layout}
            snapshot={shown.snapshot}
            open={acceptsMoves}
            flipped={flipped}
            hint={acceptsMoves ? game.hint.value?.record.actions.at(-1) : null}
            sent={game.sent.value}
            together={game.slot.mode === "friend"}
            onMove={(action, reply) => table.play(action, reply)}
          >
            <Actions table={table} />
          </kind.Board>
        </>
      ) : (
        <Loading onRetry={failed ? () => table.reopen() : null} />
      )}
    </PlayFrame>
  );
}
