import type { JSX } from "preact";
import { translator } from "../../../i18n/translate";
import { MarkIcon } from "../art/Mark";
import messages from "./messages.json";
import "./guide.css";

const text = translator(messages);

const STEPS = [
  ["plant", { owner: "own" }],
  ["tend", { owner: "own", condition: "cracked" }],
  ["fight", { owner: "simulated", condition: "ruin" }],
  ["settle", { owner: "person" }],
] as const;

const LEGEND = [
  ["free", {}],
  ["own", { owner: "own" }],
  ["person", { owner: "person" }],
  ["simulated", { owner: "simulated" }],
  ["cracked", { owner: "simulated", condition: "cracked" }],
  ["ruin", { owner: "simulated", condition: "ruin" }],
] as const;

export function HowToPlay(): JSX.Element {
  return (
    <section class="season-box panel">
      <h2>{text("howToPlay")}</h2>
      <ol class="season-steps">
        {STEPS.map(([step, mark]) => (
          <li key={step}>
            <MarkIcon {...mark} />
            <h3>{text(step)}</h3>
            <p class="season-note">{text(`${step}Text`)}</p>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Legend(): JSX.Element {
  return (
    <section class="season-box panel">
      <h2>{text("onTheBoard")}</h2>
      <ul class="season-legend season-note">
        {LEGEND.map(([name, mark]) => (
          <li key={name}>
            <MarkIcon {...mark} />
            {text(name)}
          </li>
        ))}
      </ul>
      <p class="season-note">{text("traffic")}</p>
      <p class="season-note">{text("keys")}</p>
    </section>
  );
}
