import type { JSX } from "preact";
import { translator } from "../../i18n/translate";
import { Icon } from "../../ui/Icon";
import { API } from "../http";
import messages from "./messages.json";

const text = translator(messages);

export function recordRoute(id: string, round: number | string): string {
  return `/matches/${encodeURIComponent(id)}/record?round=${encodeURIComponent(round)}`;
}

export function DownloadLink({ id, round }: { id: string; round: number | string }): JSX.Element {
  return (
    <a class="button" href={API + recordRoute(id, round)} download>
      <Icon name="download" />
      {text("download")}
    </a>
  );
}
