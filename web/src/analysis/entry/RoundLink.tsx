import type { JSX } from "preact";
import { translator } from "../../i18n/translate";
import { href } from "../../shell/router";
import { Icon } from "../../ui/Icon";
import messages from "./messages.json";

const text = translator(messages);

interface Props {
  game: string;
  id: string;
  round: number | string;
  /** The reader's, which is put at the bottom. */
  seat?: number | null;
  /** Shows only an icon, for a row of a list. */
  bare?: boolean;
}

/** Leads to the analysis of a finished round at an online table. */
export function RoundLink({ game, id, round, seat, bare }: Props): JSX.Element {
  const to = href(`${game}/analysis`, { room: id, round, ...(seat && { as: seat }) });
  const label = bare ? text("analyse") : undefined;
  return (
    <a class={bare ? "icon-button" : "button"} href={to} aria-label={label} title={label}>
      <Icon name="chart" />
      {!bare && text("analyse")}
    </a>
  );
}
