// Where a table, a round's replay and its record are found.
import type { JSX } from "preact";
import { translator } from "../../i18n/translate";
import { href } from "../../shell/router";
import { Icon } from "../../ui/Icon";
import { API } from "../http";
import messages from "./messages.json";

const text = translator(messages);

export interface Round {
  id: string;
  round: number | string;
}

export function recordRoute(id: string, round: Round["round"]): string {
  return `/matches/${encodeURIComponent(id)}/record?round=${encodeURIComponent(round)}`;
}

export function replayPath(id: string, round: Round["round"]): string {
  return href(`room/${id}`, { round });
}

/** Whether a link to this site works only on this machine. */
export function isLocalOnly(): boolean {
  return ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
}

export function TableLink({ id }: Pick<Round, "id">): JSX.Element {
  return (
    <a class="button" href={href(`room/${id}`)}>
      {text("table")}
    </a>
  );
}

export function DownloadLink({ id, round }: Round): JSX.Element {
  return (
    <a class="button" href={API + recordRoute(id, round)} download>
      <Icon name="download" />
      {text("download")}
    </a>
  );
}
