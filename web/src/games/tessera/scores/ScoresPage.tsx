import type { JSX } from "preact";
import { locale } from "../../../i18n/locale";
import { translator } from "../../../i18n/translate";
import { href, query, replaceUrl } from "../../../shell/router";
import { Choice } from "../../../ui/Choice";
import { Icon } from "../../../ui/Icon";
import { AccountLine } from "./account/AccountLine";
import { account } from "./account/session";
import { CHOICES, type Chosen, chosenBy } from "./choices";
import messages from "./messages.json";
import { explainScores } from "./requests";
import { Standings } from "./Standings";
import { type Loaded, useTable } from "./useTable";
import "./scores.css";

const text = translator(messages);

export default function ScoresPage(): JSX.Element {
  const chosen = chosenBy(query.value);
  const onNetwork = chosen.source === "network";
  const loaded = useTable({ ...chosen, ...(onNetwork && account.value && { did: account.value.did }) });
  const { table } = loaded;
  const hasNetwork = table !== null && table.network !== "off";

  const choice = (name: keyof typeof CHOICES) => (
    <Choice
      bare
      class={`scores-${name}`}
      label={text(name)}
      value={chosen[name]}
      options={CHOICES[name].map((value) => ({ value, label: text(value) }))}
      onChange={(value) => show({ ...chosen, [name]: value })}
    />
  );

  return (
    <div class="scores">
      <header>
        <h1>{text("heading")}</h1>
        <a class="button primary" href={href("tessera")}>
          <Icon name="play" />
          {text("play")}
        </a>
      </header>
      <div class="panel scores-choices">
        {(hasNetwork || onNetwork) && choice("source")}
        {choice("mode")}
        {choice("board")}
        {choice("by")}
        {choice("period")}
        {hasNetwork && onNetwork && <AccountLine onPosted={loaded.reload} />}
      </div>
      <section class="panel scores-table" aria-busy={!loaded.current && !loaded.failure}>
        <h2>{table?.query.day ? text("dailyOf", { date: dateText(table.query.day) }) : text(chosen.board)}</h2>
        <Contents loaded={loaded} />
      </section>
      <footer>
        <p>
          <span class="verified">
            <Icon name="check" />
          </span>{" "}
          {text("proof")}
        </p>
        <p>{text(onNetwork ? "aboutNetwork" : "aboutGuests")}</p>
        <p>{text("aboutTies")}</p>
      </footer>
    </div>
  );
}

function Contents({ loaded: { table, current, failure, reload } }: { loaded: Loaded }): JSX.Element {
  if (failure && !current) {
    return (
      <div class="scores-empty">
        <p role="alert">{explainScores(failure.error)}</p>
        <button type="button" class="button" onClick={reload}>
          {text("retry")}
        </button>
      </div>
    );
  }
  if (!table) return <p class="scores-empty">{text("loading")}</p>;
  const network = table.query.source === "network" ? table.network : null;
  return (
    <>
      <p role="status">{failure ? text("stale") : network === "offline" && text("networkOffline")}</p>
      {table.rows.length > 0 ? (
        <Standings table={table} />
      ) : (
        <p class="scores-empty">{text(network === "off" ? "networkOff" : "empty")}</p>
      )}
    </>
  );
}

function show(chosen: Chosen): void {
  replaceUrl(href("tessera/scores", chosen));
}

function dateText(day: string): string {
  return new Date(day).toLocaleDateString(locale.value, { dateStyle: "long", timeZone: "UTC" });
}
