import type { JSX } from "preact";
import { translator } from "../i18n/translate";
import { href } from "../shell/router";
import messages from "./messages.json";

const text = translator(messages);

export default function NeedsNetwork(): JSX.Element {
  return (
    <div class="plain-page">
      <h1>{text("needsNetwork")}</h1>
      <p role="alert">{text("unreachable")}</p>
      <a class="button primary" href={href("")}>
        {text("playLocally")}
      </a>
    </div>
  );
}
