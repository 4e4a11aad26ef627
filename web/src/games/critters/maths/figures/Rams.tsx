import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Weather } from "../../../../wire/automaton";
import { unpack } from "../../board/cells";
import { Picture } from "../../board/Picture";
import { Slider } from "../../Slider";
import { Chart } from "./Chart";
import { useComputed } from "./useComputed";
import { amount, money, text } from "./wording";

const MOST = 2e9;

export default function Rams(): JSX.Element | null {
  const [selling, setSelling] = useState(4e8);
  const weather = useComputed<Weather>("weather", selling);
  if (!weather) return null;
  const { rams, steps } = weather;
  const summary = text("ramsComing", { rams });
  return (
    <>
      <Chart
        label={steps.map((step, i) => text("step", { rams: i + 1, selling: money(step) })).join(" ")}
        across={{ title: text("sellingAxis"), from: 0, to: MOST, ticks: [...steps, MOST], name: amount }}
        up={{ title: text("ramsAxis"), from: 0, to: steps.length, ticks: [0, ...steps.map((_, i) => i + 1)] }}
      >
        {(x, y) => (
          <>
            <path
              class="curve"
              d={`M${x(0)} ${y(0)}${steps.map((step, i) => `H${x(step)}V${y(i + 1)}`).join("")}H${x(MOST)}`}
            />
            <path class="limit" d={`M${x(selling)} ${y(0)}V${y(rams)}`} />
            <circle class="marker" cx={x(selling)} cy={y(rams)} r="6" />
          </>
        )}
      </Chart>
      <div class="figure-rams">
        <p role="status" class="figure-verdict">
          {summary}
        </p>
        {steps.slice(0, rams).map((step) => (
          <Picture key={step} grid={unpack(weather.ram)} />
        ))}
      </div>
      <Slider
        label={text("selling")}
        shown={money(selling)}
        value={selling}
        min={0}
        max={MOST}
        step={1e7}
        onChange={setSelling}
      />
    </>
  );
}
