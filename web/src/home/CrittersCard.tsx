import type { JSX } from "preact";
import { Vignette } from "../games/season/art/Vignette";
import { translator } from "../i18n/translate";
import { href } from "../shell/router";
import messages from "./messages.json";
import "./critters-card.css";

const text = translator(messages);

export function CrittersCard(): JSX.Element {
  return (
    <section class="critters-teaser panel">
      <Vignette />
      <div>
        <h2>{text("crittersHeading")}</h2>
        <p>{text("crittersTeaser")}</p>
        <div>
          <a class="button primary" href={href("season")}>
            {text("toSeason")}
          </a>
          <a class="button" href={href("critters")}>
            {text("toSandbox")}
          </a>
          <a class="button" href={href("critters/maths")}>
            {text("toMaths")}
          </a>
        </div>
      </div>
    </section>
  );
}
