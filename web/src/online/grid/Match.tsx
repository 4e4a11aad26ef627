// A game at an online table, for its players and for those who watch.
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Boards } from "../../board/Boards";
import { translator } from "../../i18n/translate";
import { ConfirmMove } from "../../play/ConfirmMove";
import { type GridGame, newRecord } from "../../play/grid-game";
import { MoveField } from "../../play/MoveField";
import { MoveList } from "../../play/MoveList";
import { Loading, PlayFrame } from "../../play/PlayFrame";
import type { Review } from "../../play/review";
import { useMoveInput } from "../../play/useMoveInput";
import { cellText } from "../../play/wording";
import { rules } from "../../rules/client";
import { notice } from "../../shell/notice";
import { IconButton } from "../../ui/IconButton";
import type { Layout } from "../../wire/diagram";
import { report } from "../connection";
import { DownloadLink } from "../room/links";
import { MatchActions } from "../room/MatchActions";
import messages from "../room/messages.json";
import { Players } from "../room/Players";
import type { Room, Seen } from "../room/room";
import { ReplayLink } from "../room/ShareLink";
import { surfaceOf } from "./grid-table";
import { MatchStatus } from "./MatchStatus";
import { sideIn } from "./sides";
import { useOnlineBoard } from "./useOnlineBoard";

const text = translator(messages);

interface Props {
  room: Room;
  seen: Seen;
  game: GridGame;
}

function mayMove({ sending }: Room, { match }: Seen): boolean {
  return match.phase === "playing" && match.seat !== null && match.toMove.includes(match.seat) && !sending.value;
}

function play(room: Room, action: string): void {
  notice.value = null;
  room.send({ type: "act", action }).catch(report);
}

export function Match({ room, seen, game }: Props): JSX.Element {
  const { match } = seen;
  const record = newRecord(match.game, match.options, game.historyOf(match.view));
  const { layout, retry, review } = useOnlineBoard(record);
  // A player who is looking back must not miss a move, or an offer, with the clock running.
  useEffect(() => {
    if (match.seat !== null) review.close();
  }, [record.actions.length, match.offer?.type]);

  function goTo(ply: number): void {
    if (ply === record.actions.length) review.close();
    else if (layout) void review.show({ source: { kind: "own" }, record, layout }, ply);
  }

  /** The server takes only strict notation, so the rules here turn what was typed into it. */
  function playTyped(typed: string): void {
    rules
      .play(record, typed, new AbortController().signal)
      .then((after) => play(room, after.record.actions.at(-1) ?? typed), report);
  }

  return (
    <PlayFrame
      game={game}
      surface={surfaceOf(match.options)}
      players={<Players sideOf={sideIn(game)} names={match.players.map(({ name }) => name)} seen={seen} />}
      side={
        <>
          <MoveList
            game={game}
            actions={record.actions}
            ply={(review.shown.value?.snapshot.record ?? record).actions.length}
            onGoTo={goTo}
          />
          {match.result && <ReplayLink id={room.id} round={match.round} visibility={match.visibility} />}
          {match.result && <DownloadLink id={room.id} round={match.round} />}
          {!match.result && match.seat !== null && (
            <div class="record-tools">
              <MoveField open={mayMove(room, seen)} onMove={playTyped} />
            </div>
          )}
        </>
      }
    >
      {layout ? (
        <Position room={room} seen={seen} game={game} layout={layout} review={review} />
      ) : (
        <Loading onRetry={retry} />
      )}
    </PlayFrame>
  );
}

function Position({ room, seen, game, layout, review }: Props & { layout: Layout; review: Review }): JSX.Element {
  const earlier = review.shown.value?.snapshot;
  const view = earlier?.view ?? seen.match.view;
  const scene = useMemo(() => game.sceneOf(view, layout), [view, layout]);
  const input = useMoveInput(scene, layout, !earlier && mayMove(room, seen), (action) => play(room, action));

  // A move shows faintly until the server has it on disk.
  const sent = layout.names.indexOf(room.sending.value?.action ?? "");
  const shown =
    sent < 0 ? input.scene : { ...scene, targets: new Set([sent]), marks: { ...scene.marks, pending: [sent] } };

  function buttons(): JSX.Element {
    if (earlier) return <IconButton labelled primary icon="last" label={text("back")} onClick={() => review.close()} />;
    return input.pending ? <ConfirmMove input={input} /> : <MatchActions room={room} match={seen.match} />;
  }

  return (
    <>
      <MatchStatus seen={seen} game={game} earlier={earlier} />
      <Boards
        layout={layout}
        scene={shown}
        onPick={input.onPick}
        describe={(cell) => cellText(game, layout, scene, cell)}
      />
      <div class="play-actions">{buttons()}</div>
    </>
  );
}
