// One round of a match, from its record. It needs no socket, and so takes no part in the match.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Boards } from "../../board/Boards";
import { gridGameNamed } from "../../games/grid-games";
import { translator } from "../../i18n/translate";
import { MoveList } from "../../play/MoveList";
import { PlayFrame } from "../../play/PlayFrame";
import { Review } from "../../play/review";
import { Status } from "../../play/Status";
import { Task } from "../../play/task";
import { cellText, lastMoveText, plyText, resultText } from "../../play/wording";
import { rules } from "../../rules/client";
import { href } from "../../shell/router";
import { surfaceNamed } from "../../surfaces/surfaces";
import { IconButton } from "../../ui/IconButton";
import type { GameRecord } from "../../wire/game";
import { explainOnline } from "../connection";
import { request } from "../http";
import { DownloadLink, recordRoute } from "./DownloadLink";
import messages from "./messages.json";
import { NoTable } from "./NoTable";
import { Players } from "./Players";
import { ShareLink } from "./ShareLink";

const text = translator(messages);

export function Replay({ id, round }: { id: string; round: string }): JSX.Element {
  const [failure, setFailure] = useState<unknown>(null);
  const review = useMemo(() => new Review(rules, setFailure), []);
  useEffect(() => {
    const task = new Task(setFailure);
    void task.run(async (signal) => {
      const record = await request<GameRecord>(recordRoute(id, round), signal);
      await review.open({ kind: "own" }, await rules.replay(record, signal));
    });
    return () => {
      task.cancel();
      review.close();
    };
  }, [id, round]);

  const shown = review.shown.value;
  const game = shown && gridGameNamed(shown.record.game);
  if (failure) return <NoTable reason={explainOnline(failure)} />;
  if (!game) {
    return (
      <p class="plain-page" role="status">
        {text("connecting")}
      </p>
    );
  }

  const { record, layout, snapshot } = shown;
  const { actions } = snapshot.record;
  const { result } = snapshot.turn;
  const scene = { ...game.sceneOf(snapshot.view, layout), targets: new Set<number>(), preview: null };
  return (
    <PlayFrame
      game={game}
      surface={surfaceNamed(layout.surface)}
      players={<Players game={game} names={record.meta?.names ?? []} />}
      side={
        <>
          <MoveList
            game={game}
            actions={record.actions}
            ply={actions.length}
            onGoTo={(ply) => void review.show(shown, ply)}
          />
          <ShareLink url={location.origin + href(`room/${id}`, { round })} label={text("replayLink")} />
          <DownloadLink id={id} round={round} />
        </>
      }
    >
      <Status
        turn={snapshot.turn}
        headline={result ? resultText(game, result, null) : plyText(actions.length, record.actions.length)}
        detail={lastMoveText(game, actions)}
      />
      <Boards
        layout={layout}
        scene={scene}
        onPick={() => {}}
        describe={(cell) => cellText(game, layout, scene, cell)}
      />
      <div class="play-actions">
        <a class="button" href={href(`room/${id}`)}>
          {text("toTable")}
        </a>
        <IconButton
          labelled
          primary
          icon="play"
          label={text("playThrough")}
          onClick={() => void review.demonstrate(record)}
        />
      </div>
    </PlayFrame>
  );
}
