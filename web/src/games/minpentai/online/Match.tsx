// One-on-one at an online table, for its players and for those who watch.

import type { JSX } from "preact";
import { translator } from "../../../i18n/translate";
import type { MatchProps } from "../../../online/online-game";
import { Countdown } from "../../../online/room/Countdown";
import { DownloadLink, replayPath } from "../../../online/room/links";
import { MatchActions } from "../../../online/room/MatchActions";
import { nameAt, tableNews, useCallToMove, type Words } from "../../../online/room/news";
import { Players, type Side } from "../../../online/room/Players";
import { ReplayLink } from "../../../online/room/ReplayLink";
import { isolated } from "../../../online/wording";
import type { Snapshot } from "../../../wire/api";
import type { View } from "../../../wire/minpentai";
import { PieceIcon } from "../board/art";
import { resultHeadline, resultReason, seatName, turnText } from "../names";
import { PlacingControls } from "../placing/PlacingControls";
import { RunAgainButton, RunControls, runningText, runSummary } from "../run/RunControls";
import { type Run, useRun } from "../run/useRun";
import { ResultBanner } from "../stage/ResultBanner";
import { RuleAnnouncement, RuleCard } from "../stage/RuleCard";
import { Score } from "../stage/Score";
import { SeatBoard } from "../stage/SeatBoard";
import { Stage } from "../stage/Stage";
import { Status } from "../stage/Status";
import { WatchAgain } from "../stage/WatchAgain";
import messages from "./messages.json";
import { useLastScene } from "./useLastScene";
import { useTableDraft } from "./useTableDraft";

const text = translator(messages);

function sideOf(seat: number): Side {
  return { icon: <PieceIcon kind="tower" seat={seat} />, name: seatName(seat) };
}

export function Match({ room, seen }: MatchProps): JSX.Element {
  const { match } = seen;
  const { seat, clock, round } = match;
  const view = match.view as View;
  const names = match.players.map(({ name }) => name);
  const choosing = seat !== null && match.toMove.includes(seat) && !room.sending.value;
  const draft = useTableDraft(room, match, view);
  const lastScene = useLastScene(match);
  const foggyRun = useRun(view);
  const run = lastScene && !foggyRun.playing ? { ...foggyRun, shown: { scene: lastScene } } : foggyRun;
  const over = run.playing ? null : match.result;
  useCallToMove(match);

  const actions = <MatchActions room={room} match={match} noUndo />;
  // An offer must be seen, but must not take the tools away while the clock runs.
  const offered = !match.result && seat !== null && match.offer !== null && match.offer.by !== seat;

  function controls(): JSX.Element {
    if (run.playing) return <RunControls run={run} />;
    if (draft && choosing) return <PlacingControls draft={draft} held={match.phase === "paused"} />;
    return (
      <div class="mp-controls">
        {over ? (
          <>
            <WatchAgain url={replayPath(room.id, round)} />
            <div class="mp-row">{actions}</div>
          </>
        ) : (
          <p class="mp-note">{text(seat === null ? "watching" : "sealed")}</p>
        )}
      </div>
    );
  }

  return (
    <Stage
      title={text("oneOnOne")}
      score={<Score view={view} scene={run.shown.scene} names={names.map(isolated)} />}
      status={
        <div class="mp-timed">
          <Status
            seat={over ? over.winner : seat}
            over={Boolean(over)}
            {...tableNews(seen, wordsFor(match, view, run))}
          />
          {clock && !match.result && (
            <Countdown
              ms={clock.remainingMs[match.toMove[0] ?? 0] ?? 0}
              at={seen.at}
              running={clock.running.length > 0}
            />
          )}
        </div>
      }
      board={
        <SeatBoard view={view} run={run} draft={draft} locked={!choosing}>
          {!match.result && view.step === 0 && (
            <RuleAnnouncement view={view} advice={seat === null ? undefined : text("draftStands")} />
          )}
          {offered && <div class="mp-offer mp-row">{actions}</div>}
          {over && <ResultBanner result={over} seat={seat} />}
        </SeatBoard>
      }
      controls={controls()}
    >
      <Players sideOf={sideOf} names={names} seen={{ ...seen, match: { ...match, clock: null } }} />
      <RuleCard view={view} />
      <div class="mp-row mp-minor">
        <RunAgainButton run={run} />
        {!match.result && !offered && actions}
      </div>
      {over && <ReplayLink id={room.id} round={round} visibility={match.visibility} />}
      {over && <DownloadLink id={room.id} round={round} />}
    </Stage>
  );
}

function wordsFor(match: Snapshot, view: View, run: Run): Words {
  const { seat, result, toMove, players } = match;
  if (run.playing) return { headline: runningText(), detail: "" };
  if (result) return { headline: resultHeadline(result, seat), detail: resultReason(result, seat) };
  const headline = turnText(view);
  const ready = players.findIndex((_, other) => !toMove.includes(other));
  if (ready === seat) return { headline, detail: text("waitingFor", { name: nameAt(match, toMove[0]) }) };
  if (ready >= 0) return { headline, detail: text("isReady", { name: nameAt(match, ready) }) };
  return { headline, detail: run.fallen.length > 0 ? runSummary(run, seat) : text("bothChoose") };
}
