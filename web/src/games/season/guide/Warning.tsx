import type { JSX } from "preact";
import { translator } from "../../../i18n/translate";
import { PlayMoney } from "../Money";
import messages from "./messages.json";
import "./guide.css";

const text = translator(messages);

export function Warning(): JSX.Element {
  return (
    <section class="season-box season-warning panel">
      <header class="season-row">
        <h2>{text("warning")}</h2>
        <PlayMoney />
      </header>
      <p>{text("warningShort")}</p>
      <p class="season-note">{text("warningText")}</p>
    </section>
  );
}

/** The warning in a line, beside the button that takes a seat. */
export function ShortWarning(): JSX.Element {
  return <p class="season-note">{text("warningShort")}</p>;
}
