import type { JSX } from "preact";
import { translator } from "../../../i18n/translate";
import messages from "./messages.json";

const text = translator(messages);

export const ORIGINS = ["novel", "invented", "decided"] as const;

export function Origin({ origin }: { origin: (typeof ORIGINS)[number] }): JSX.Element {
  return <span class={`mp-origin ${origin}`}>{text(origin)}</span>;
}

interface Props {
  origin: string;
  blocks?: string[];
  file: string;
  function: string;
}

/** Where a rule comes from, and the function that implements it. */
export function Source({ origin, blocks, file, function: name }: Props): JSX.Element {
  return (
    <p class="mp-source">
      <Origin origin={ORIGINS.find((known) => known === origin) ?? "decided"} />
      {blocks && <span class="mp-blocks">{blocks.join(" ")}</span>}
      <code translate={false} title={file}>
        {name}
      </code>
    </p>
  );
}
