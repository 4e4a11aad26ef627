import type { JSX } from "preact";
import { locale } from "../../../i18n/locale";
import { translator } from "../../../i18n/translate";
import { isolated } from "../../../online/wording";
import { href } from "../../../shell/router";
import { Icon } from "../../../ui/Icon";
import type { ScoreRow, ScoreTable } from "../../../wire/api";
import messages from "./messages.json";

const text = translator(messages);

export function Standings({ table: { query, rows } }: { table: ScoreTable }): JSX.Element {
  const byPoints = query.by === "points";
  const when = new Intl.DateTimeFormat(locale.value, {
    timeZone: "UTC",
    ...(query.board === "daily" || query.period === "today"
      ? { timeStyle: "short", hourCycle: "h23" }
      : { dateStyle: "medium" }),
  });
  return (
    <table class="standings">
      <thead>
        <tr>
          <th class="rank">{text("rank")}</th>
          <th class="player">{text("player")}</th>
          <th>{text(byPoints ? "points" : "length")}</th>
          {byPoints && <th class="minor">{text("length")}</th>}
          <th class="minor">{text("ticks")}</th>
          <th class="minor">{text("cuts")}</th>
          <th class="minor">{text("when")}</th>
          <th>
            <span class="visually-hidden">{text("replay")}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.rank} class={row.rank <= 3 ? "podium" : undefined} aria-current={row.own || undefined}>
            <td class="rank">{row.rank}</td>
            <Player row={row} />
            <td class="value">{row.value}</td>
            {byPoints && <td class="minor">{row.longest}</td>}
            <td class="minor">{row.steps}</td>
            <td class="minor">{row.cuts}</td>
            <td class="minor">{when.format(row.createdAt)}</td>
            <td class="replay">{row.run && <Watch run={row.run} name={row.name} />}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Player({ row }: { row: ScoreRow }): JSX.Element {
  return (
    <th scope="row" class="player">
      <div>
        <bdi>{row.name}</bdi>
        {row.run && (
          <span class="verified" role="img" aria-label={text("verified")}>
            <Icon name="check" />
          </span>
        )}
        {row.own && <span class="own">{text("you")}</span>}
      </div>
    </th>
  );
}

function Watch({ run, name }: { run: string; name: string }): JSX.Element {
  const label = text("watch", { name: isolated(name) });
  return (
    <a class="icon-button" href={href("tessera/watch", { run })} aria-label={label} title={label}>
      <Icon name="play" />
    </a>
  );
}
