// A game at an online table, for its players and for those who watch.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { RoundLink } from "../../analysis/entry/RoundLink";
import { translator } from "../../i18n/translate";
import type { GridGame, GridView } from "../../play/grid-game";
import { Loading } from "../../play/Loading";
import { MoveField } from "../../play/MoveField";
import { MoveList } from "../../play/MoveList";
import { PlayFrame } from "../../play/PlayFrame";
import { useFlip } from "../../play/useFlip";
import { rules } from "../../rules/client";
import { notice } from "../../shell/notice";
import { IconButton } from "../../ui/IconButton";
import { report } from "../connection";
import { MatchActions } from "../room/MatchActions";
import messages from "../room/messages.json";
import { Players } from "../room/Players";
import { ReplayLink } from "../room/ReplayLink";
import type { Room, Seen } from "../room/room";
import { Download } from "./Download";
import { surfaceOf } from "./grid-table";
import { MatchStatus } from "./MatchStatus";
import { sideIn } from "./sides";
import { TermsLine } from "./TermsLine";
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

export function Match({ room, seen, game }: Props): JSX.Element {
  const { match } = seen;
  const { history, legal } = match.view as GridView;
  const { latest, current, retry, review } = useOnlineBoard(game, match);
  const { flipped, onFlip } = useFlip(game, match.seat);
  // A player who is looking back must not miss a move, or an offer, with the clock running.
  useEffect(() => {
    if (match.seat !== null) review.close();
  }, [history.length, match.offer?.type]);

  const earlier = review.shown.value?.snapshot;
  const shown = earlier ?? latest?.snapshot;
  const plies = latest?.snapshot.record.actions.length ?? 0;
  const open = current && mayMove(room, seen);

  function goTo(ply: number): void {
    if (ply === plies) review.close();
    else if (latest) void review.show({ source: { kind: "own" }, whole: latest.snapshot, layout: latest.layout }, ply);
  }

  /** The server takes only strict notation, so the rules here read anything else, or say what is wrong with it. */
  function play(typed: string): void {
    notice.value = null;
    const send = (action: string) => room.send({ type: "act", action }).catch(report);
    if (legal.includes(typed)) void send(typed);
    else if (latest) {
      rules
        .play(latest.snapshot.record, typed, new AbortController().signal)
        .then((after) => send(after.record.actions.at(-1) ?? typed), report);
    }
  }

  return (
    <PlayFrame
      game={game}
      surface={surfaceOf(match.options)}
      record={shown?.record}
      position={match.result ? shown?.tableau?.position : undefined}
      shown={latest && { layout: latest.layout, snapshot: earlier ?? latest.snapshot, flipped }}
      players={<Players sideOf={sideIn(game)} names={match.players.map(({ name }) => name)} seen={seen} />}
      side={
        <>
          <TermsLine game={game} options={match.options} />
          {game.Preferences && <game.Preferences />}
          <MoveList
            game={game}
            moves={latest ? game.movesOf(latest.snapshot) : []}
            ply={shown?.record.actions.length ?? 0}
            onGoTo={goTo}
            onFlip={onFlip}
          />
          {match.result && <ReplayLink id={room.id} round={match.round} visibility={match.visibility} />}
          {match.result && <Download game={game} id={room.id} round={match.round} />}
          {!match.result && match.seat !== null && (
            <div class="record-tools">
              <MoveField game={game} open={open} plies={history.length} onMove={play} />
            </div>
          )}
        </>
      }
    >
      {latest ? (
        <>
          <MatchStatus seen={seen} game={game} latest={latest.snapshot} earlier={earlier} />
          <game.Board
            layout={latest.layout}
            snapshot={earlier ?? latest.snapshot}
            open={open && !earlier}
            flipped={flipped}
            unaided={match.seat !== null && !match.result}
            sent={earlier ? null : (history[plies] ?? room.sending.value?.action)}
            onMove={play}
          >
            {match.result && <RoundLink game={game.name} id={room.id} round={match.round} seat={match.seat} />}
            {earlier ? (
              <IconButton labelled primary icon="last" label={text("back")} onClick={() => review.close()} />
            ) : (
              <MatchActions room={room} match={match} />
            )}
          </game.Board>
        </>
      ) : (
        <Loading onRetry={retry} />
      )}
    </PlayFrame>
  );
}
