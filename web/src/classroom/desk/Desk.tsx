// The teacher's page.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { locale } from "../../i18n/locale";
import { translator } from "../../i18n/translate";
import { surfaceOf } from "../../online/grid/grid-table";
import { isolated } from "../../online/wording";
import { href } from "../../shell/router";
import { Icon } from "../../ui/Icon";
import { IconButton } from "../../ui/IconButton";
import { saveFile } from "../../ui/save-file";
import type { Class, Pupil } from "../../wire/api";
import { codeText } from "../code";
import shared from "../messages.json";
import type { ClassProps } from "../props";
import { isUnfinished, latestBoards } from "../rounds";
import { Register, Standings } from "../Standings";
import { standingsCsv } from "./csv";
import { Doorway } from "./Doorway";
import messages from "./messages.json";
import { NextRound } from "./NextRound";
import { type Orders, useOrders } from "./useOrders";
import { Wall } from "./Wall";
import "./desk.css";

const text = translator({ ...shared, ...messages });

export function Desk({ attendance, view }: ClassProps): JSX.Element {
  const orders = useOrders(attendance);
  const round = view.rounds.at(-1);
  const [inviting, setInviting] = useState(!round);
  useEffect(() => setInviting(!round), [view.rounds.length]);
  const betweenRounds = !view.closed && !latestBoards(view).some(isUnfinished);
  const sheets = round ? { game: round.game, surface: surfaceOf(round.options) } : undefined;

  return (
    <div class="desk">
      <header class="desk-bar">
        <h1>{text("classNamed", { code: codeText(view.code) })}</h1>
        {!view.closed && (
          <>
            <IconButton
              labelled
              icon="people"
              label={text(inviting ? "hideCode" : "showCode")}
              onClick={() => setInviting(!inviting)}
            />
            <IconButton
              labelled
              icon="lock"
              primary={view.locked}
              label={text(view.locked ? "unlock" : "lock")}
              onClick={() => orders.give({ type: view.locked ? "unlock" : "lock" })}
            />
          </>
        )}
        <a class="button" href={href("puzzles/print", sheets)}>
          <Icon name="book" />
          {text("sheets")}
        </a>
        <Ending view={view} orders={orders} />
      </header>
      <div class="desk-main">
        {inviting && !view.closed && <Doorway view={view} />}
        {round && <Wall attendance={attendance} view={view} round={round} orders={orders} />}
        <Pupils view={view} orders={orders} />
      </div>
      {/* It is only hidden, so that its choices last from round to round. */}
      <NextRound attendance={attendance} view={view} hidden={!betweenRounds} />
      {orders.question}
    </div>
  );
}

function Ending({ view, orders }: { view: Class; orders: Orders }): JSX.Element {
  const type = view.closed ? "erase" : "close";
  return (
    <IconButton
      labelled
      icon={view.closed ? "trash" : "flag"}
      label={text(type)}
      onClick={() => orders.ask({ type }, text(type), text(`${type}Note`))}
    />
  );
}

function Pupils({ view, orders }: { view: Class; orders: Orders }): JSX.Element {
  const ranked = view.rounds.length > 0;
  const List = ranked ? Standings : Register;
  const remove = ({ number, name }: Pupil) =>
    orders.ask({ type: "remove", pupil: number }, text("removeNamed", { name: isolated(name) }), text("removeNote"));
  const save = () => saveFile(`class-${view.code}.csv`, new Blob([standingsCsv(view)], { type: "text/csv" }));
  const date = new Intl.DateTimeFormat(locale.value, { dateStyle: "long" }).format(view.expiresAt);
  return (
    <section class="panel">
      <header class="desk-bar">
        <h2>{ranked ? text("standings") : text("pupils", { count: view.pupils.length })}</h2>
        {ranked && <IconButton labelled icon="download" label={text("export")} onClick={save} />}
      </header>
      {view.pupils.length > 0 ? (
        <List view={view} onRemove={view.closed ? undefined : remove} />
      ) : (
        <p>{text("nobodyYet")}</p>
      )}
      <p class="desk-note">
        {view.closed && text("closed")} {text("keptUntil", { date })}
      </p>
    </section>
  );
}
