// What a pupil sees between games.

import type { JSX } from "preact";
import { translator } from "../i18n/translate";
import { newId, request } from "../online/http";
import { useBusy } from "../online/useBusy";
import { isolated } from "../online/wording";
import { href } from "../shell/router";
import { IconButton } from "../ui/IconButton";
import type { Class, ClassBoard, Command, Snapshot } from "../wire/api";
import { codeText } from "./code";
import messages from "./messages.json";
import type { ClassProps } from "./props";
import { isUnfinished, latestBoards } from "./rounds";
import { Standings } from "./Standings";
import { pupilName } from "./wording";

const text = translator(messages);

export function BetweenGames({ view }: ClassProps): JSX.Element {
  const [board] = latestBoards(view);
  const playing = board && isUnfinished(board);
  return (
    <div class="class-waiting">
      <div class="card panel">
        <p>{text("classNamed", { code: codeText(view.code) })}</p>
        <h1>
          <bdi>{pupilName(view, view.you)}</bdi>
        </h1>
        <div role="status">
          {board && <p class="class-news">{playing ? text("gameOn") : resultText(view, board)}</p>}
          {!playing && <p>{outlookText(view)}</p>}
        </div>
        {view.elsewhere && !view.closed && <Elsewhere id={view.elsewhere} />}
        {board && (
          <a class={playing ? "button primary" : "button"} href={href(`room/${board.match}`)}>
            {text(playing ? "toBoard" : "lastGame")}
          </a>
        )}
        {!playing && !view.closed && <a href={href("puzzles")}>{text("puzzleMeanwhile")}</a>}
      </div>
      {view.rounds.length > 0 && (
        <section class="card panel">
          <h2>{text("standings")}</h2>
          <Standings view={view} />
        </section>
      )}
    </div>
  );
}

function resultText(view: Class, board: ClassBoard): string {
  const seat = board.pupils.indexOf(view.you ?? -1);
  const points = board.points[seat];
  const name = isolated(pupilName(view, board.pupils[1 - seat]));
  return text(points === 1 ? "youBeat" : points ? "youDrew" : "youLost", { name });
}

function outlookText({ closed, elsewhere }: Class): string {
  return text(closed ? "closed" : elsewhere ? "elsewhere" : "waitForRound");
}

function Elsewhere({ id }: { id: string }): JSX.Element {
  const [busy, run] = useBusy();
  async function giveUp(signal: AbortSignal): Promise<void> {
    const { phase, revision } = await request<Snapshot>(`/matches/${id}`, signal);
    const command: Command = { id: newId(), type: phase === "waiting" ? "close" : "resign", revision };
    await request(`/matches/${id}/commands`, signal, command);
  }
  return (
    <>
      <IconButton labelled primary icon="flag" label={text("giveUp")} disabled={busy} onClick={() => run(giveUp)} />
      <a href={href(`room/${id}`)}>{text("toOtherGame")}</a>
    </>
  );
}
