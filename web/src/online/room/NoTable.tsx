import type { JSX } from "preact";
import { translator } from "../../i18n/translate";
import { href } from "../../shell/router";
import messages from "./messages.json";

const text = translator(messages);

export function NoTable({ reason }: { reason: string }): JSX.Element {
  return (
    <div class="card panel">
      <h1>{text("noTable")}</h1>
      <p role="status">{reason}</p>
      <a class="button primary" href={href("lobby")}>
        {text("toLobby")}
      </a>
    </div>
  );
}
