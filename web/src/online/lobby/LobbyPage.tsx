import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ONLINE_GAMES } from "../../games/online";
import { translator } from "../../i18n/translate";
import { href } from "../../shell/router";
import { SURFACES, surfaceText } from "../../surfaces/surfaces";
import { Select } from "../../ui/Select";
import { live } from "../connection";
import { ownTable } from "../own-table";
import { MatchList } from "./MatchList";
import messages from "./messages.json";
import { NewTable } from "./NewTable";
import { type Filter, useListing } from "./useListing";
import "../online.css";
import "./lobby.css";

const text = translator(messages);

export default function LobbyPage(): JSX.Element {
  const [filter, setFilter] = useState<Filter>({});
  const tables = useListing("lobby", filter);
  const history = useListing("history", {});
  // An unfinished match is always the newest in a history.
  const newest = history.page?.page === 1 ? history.page.matches[0] : undefined;
  const unfinished = newest && newest.endedAt === null ? newest.id : null;
  useEffect(() => {
    if (unfinished) ownTable.value = unfinished;
  }, [unfinished]);

  return (
    <div class="lobby">
      <header>
        <h1>{text("heading")}</h1>
        <p role="status">{text(live.link.value === "lost" ? "reconnecting" : "lead")}</p>
      </header>
      <section class="panel lobby-new">
        <h2>{text(unfinished ? "yourTable" : "newTable")}</h2>
        {unfinished ? (
          <>
            <p>{text("oneAtATime")}</p>
            <a class="button primary" href={href(`room/${unfinished}`)}>
              {text("returnToTable")}
            </a>
          </>
        ) : (
          <NewTable />
        )}
      </section>
      <div class="lobby-lists">
        <MatchList title={text("tables")} empty={text("noTables")} listing={tables} own={unfinished}>
          <Select
            label={text("game")}
            value={filter.game ?? ""}
            options={[
              { value: "", label: text("allGames") },
              ...ONLINE_GAMES.map((game) => ({ value: game.name, label: game.title() })),
            ]}
            onChange={(game) => setFilter({ ...filter, game: game || undefined })}
          />
          <Select
            label={text("surface")}
            value={filter.surface ?? ""}
            options={[
              { value: "", label: text("allSurfaces") },
              ...[...SURFACES, "custom" as const].map((value) => ({ value, label: surfaceText(value) })),
            ]}
            onChange={(surface) => setFilter({ ...filter, surface: surface || undefined })}
          />
        </MatchList>
        <MatchList title={text("history")} empty={text("noHistory")} listing={history} own={unfinished} />
      </div>
    </div>
  );
}
