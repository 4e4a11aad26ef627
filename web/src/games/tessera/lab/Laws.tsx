import type { JSX } from "preact";
import { Icon } from "../../../ui/Icon";
import type { Laws as Verdicts } from "../../../wire/lab";
import type { Lab } from "./lab";
import { text } from "./wording";

/** The laws in order, with the decimal places of each of their measurements. */
const PLACES: Record<keyof Verdicts, number[]> = {
  identity: [0, 0],
  cover: [0, 0],
  euler: [0, 0, 0, 0],
  means: [2, 2, 3],
  total: [3],
  equal: [3, 3],
  simple: [0],
  changes: [0, 0],
};

const LAWS = Object.keys(PLACES) as (keyof Verdicts)[];

export function Laws({ lab, verdicts }: { lab: Lab; verdicts: Verdicts }): JSX.Element {
  const { joins, pinches } = lab.tally.value;
  return (
    <section class="panel lab-laws">
      <h2>{text("laws")}</h2>
      {LAWS.map((law) => {
        const { holds, values } = verdicts[law];
        const shown = law === "changes" ? [joins, pinches] : values;
        const measurements = Object.fromEntries(shown.map((value, i) => [i, value.toFixed(PLACES[law][i])]));
        return (
          <details key={law} name="law" data-law={law} data-holds={holds}>
            <summary>
              <Icon name={holds ? "check" : "close"} />
              <span>{text(law)}</span>
              <span class="visually-hidden">{text(holds ? "holds" : "broken")}</span>
              <small>{text(`${law}Measure`, measurements)}</small>
              <Icon name="next" />
            </summary>
            <p>{text(`${law}Why`)}</p>
          </details>
        );
      })}
    </section>
  );
}
