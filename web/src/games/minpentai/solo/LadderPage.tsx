import type { JSX } from "preact";
import { translator } from "../../../i18n/translate";
import { href, query } from "../../../shell/router";
import { Icon } from "../../../ui/Icon";
import { PieceIcon } from "../board/art";
import { optionName, optionText, RUNGS, type Rung, rungName, rungText } from "../names";
import { BuildChoice } from "../stage/choices";
import { Heading } from "../stage/Heading";
import { useReplayLink } from "../watch/link";
import { LadderMatch } from "./LadderMatch";
import messages from "./messages.json";
import { isOpen, ladderBuild, storedWins, useWins, type Win } from "./wins";
import "./solo.css";

const text = translator(messages);

export default function LadderPage(): JSX.Element {
  const rung = RUNGS.find((known) => String(known) === query.value.get("rung"));
  return rung && isOpen(rung, storedWins()) ? <LadderMatch key={rung} rung={rung} /> : <Ladder />;
}

function Ladder(): JSX.Element {
  const wins = useWins();
  const beaten = new Set(wins.map(({ rung }) => rung));
  const next = RUNGS.find((rung) => !beaten.has(rung) && isOpen(rung, wins));
  return (
    <div class="mp-ladder">
      <div class="mp-ladder-intro">
        <Heading title={text("ladder")} subtitle={text("beaten", { count: beaten.size, all: RUNGS.length })} />
        <p>{text(next ? "ladderText" : "ladderClimbed")}</p>
        <BuildChoice
          value={ladderBuild.value}
          onChange={(build) => {
            ladderBuild.value = build;
          }}
        />
        <small>{optionText(ladderBuild.value)}</small>
      </div>
      <ol>
        {RUNGS.map((rung) => (
          <RungCard key={rung} rung={rung} wins={wins} isNext={rung === next} />
        ))}
      </ol>
    </div>
  );
}

function RungCard({ rung, wins, isNext }: { rung: Rung; wins: readonly Win[]; isNext: boolean }): JSX.Element {
  const own = wins.filter((win) => win.rung === rung);
  const open = isOpen(rung, wins);
  return (
    <li class={own.length > 0 ? "beaten" : isNext ? "next" : undefined}>
      <span class="mp-rung-mark" aria-hidden="true">
        {own.length > 0 ? <PieceIcon kind="tower" seat={1} /> : rung}
      </span>
      <div class="panel">
        <div>
          <h2>{rungName(rung)}</h2>
          <p>{rungText(rung)}</p>
          {own.map((win) => (
            <WinLink key={win.build} win={win} />
          ))}
        </div>
        {open ? (
          <a
            class={isNext ? "button primary" : "button"}
            href={href("minpentai/ladder", { rung })}
            aria-label={text("playRung", { rung: rungName(rung) })}
          >
            {text("play")}
          </a>
        ) : (
          <span class="mp-locked" role="img" aria-label={text("locked")} title={text("locked")}>
            <Icon name="lock" />
          </span>
        )}
      </div>
    </li>
  );
}

function WinLink({ win: { record, rung, build } }: { win: Win }): JSX.Element {
  const url = useReplayLink(record, { rung });
  return (
    <a class="mp-win" href={url ?? undefined}>
      <Icon name="check" />
      {text("watchWin", { build: optionName(build) })}
    </a>
  );
}
