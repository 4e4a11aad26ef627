import type { JSX } from "preact";
import { translator } from "../i18n/translate";
import { href } from "./router";
import messages from "./titles/messages.json";

const text = translator(messages);

export default function NotFoundPage(): JSX.Element {
  return (
    <div class="plain-page">
      <h1>{text("notFoundHeading")}</h1>
      <p>{text("notFound")}</p>
      <a class="button primary" href={href("")}>
        {text("goHome")}
      </a>
    </div>
  );
}
