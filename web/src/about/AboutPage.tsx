import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { translator } from "../i18n/translate";
import { copyState, fetchCopy, keepCopy } from "../offline/copy";
import { canWorkOffline } from "../offline/start";
import { Icon } from "../ui/Icon";
import { IconButton } from "../ui/IconButton";
import messages from "./messages.json";
import "./about.css";

declare const LICENCES_URL: string;

const text = translator(messages);

const CREDITS = ["snowmoon", "edition", "gomoku", "tessera", "monteiro"] as const;

export default function AboutPage(): JSX.Element {
  return (
    <article class="about">
      <header>
        <h1>{text("heading")}</h1>
        <p>{text("lead")}</p>
      </header>
      <Offline />
      <section class="panel">
        <h2>{text("creditsHeading")}</h2>
        <dl>
          {CREDITS.map((name) => (
            <div key={name}>
              <dt>{text(name)}</dt>
              <dd>{text(`${name}Text`)}</dd>
            </div>
          ))}
        </dl>
        <p>{text("unaffiliated")}</p>
      </section>
      <section class="panel">
        <h2>{text("licencesHeading")}</h2>
        <p>{text("licencesText")}</p>
        <a href={LICENCES_URL}>{text("licencesLink")}</a>
      </section>
    </article>
  );
}

function Offline(): JSX.Element {
  const state = canWorkOffline() ? copyState.value : "unavailable";
  useEffect(() => void (canWorkOffline() && keepCopy()), []);
  return (
    <section class="panel">
      <h2>{text("offlineHeading")}</h2>
      <p>{text("offlineText")}</p>
      <p class="about-copy" role="status">
        <Icon name={state === "whole" ? "check" : state === "fetching" ? "download" : "warning"} />
        {text(state)}
      </p>
      {(state === "held" || state === "failed") && (
        <IconButton labelled icon="download" label={text("fetch")} onClick={fetchCopy} />
      )}
      {state !== "unavailable" && <p>{text("install")}</p>}
    </section>
  );
}
