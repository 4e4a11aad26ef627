import type { JSX } from "preact";
import { translator } from "../../../i18n/translate";
import { href } from "../../../shell/router";
import messages from "./messages.json";
import "./stage.css";

const text = translator(messages);

export function Heading({ title, subtitle }: { title: string; subtitle?: string }): JSX.Element {
  return (
    <header class="mp-heading">
      <a href={href("minpentai")}>{text("name")}</a>
      <h1>
        {title} {subtitle && <em>{subtitle}</em>}
      </h1>
    </header>
  );
}
