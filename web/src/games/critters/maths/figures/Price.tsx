import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PriceCurve } from "../../../../wire/automaton";
import { Slider } from "../../Slider";
import { Chart, type Scale } from "./Chart";
import { useComputed } from "./useComputed";
import { amount, money, text } from "./wording";

const TICKS = [3e6, 1e7, 3e7, 1e8, 3e8];
const TOP = 3e8;
const HOURS = 48;
const COMPARED = [10, 20, 30, 40, 50];

function line(prices: number[], x: Scale, y: Scale, from = 0): string {
  return prices.map((price, hour) => `${x(from + hour)},${y(price)}`).join(" ");
}

export default function Price(): JSX.Element | null {
  const [rate, setRate] = useState(30);
  const curve = useComputed<PriceCurve>("price", rate);
  if (!curve) return null;
  const { prices, limit } = curve;
  const soldOut = Math.floor(curve.soldOut);
  const summary = text(limit ? "tendsTo" : "unbounded", { price: money(prices.at(-1) ?? 0), limit: money(limit) });
  return (
    <>
      <Chart
        label={summary}
        across={{ title: text("hours"), from: 0, to: HOURS, ticks: [0, 12, 24, 36, HOURS] }}
        up={{ title: text("priceAxis"), from: 3e6, to: TOP, ticks: TICKS, name: amount, logarithmic: true }}
      >
        {(x, y) => (
          <>
            {COMPARED.map((other) => (
              <Thin key={other} rate={other} x={x} y={y} />
            ))}
            {limit > 0 && limit <= TOP && (
              <>
                <path class="limit" d={`M${x(0)} ${y(limit)}H${x(HOURS)}`} />
                <text x={x(0) + 4} y={y(limit) - 6}>
                  {text("limit")}
                </text>
              </>
            )}
            <polyline class="curve" points={line(prices.slice(0, soldOut + 1), x, y)} />
            <polyline class="curve dotted" points={line(prices.slice(soldOut), x, y, soldOut)} />
          </>
        )}
      </Chart>
      <p role="status" class="figure-verdict">
        {summary}
      </p>
      <Slider label={text("rate")} value={rate} min={1} max={55} onChange={setRate} />
    </>
  );
}

function Thin({ rate, x, y }: { rate: number; x: Scale; y: Scale }): JSX.Element | null {
  const prices = useComputed<PriceCurve>("price", rate)?.prices;
  if (!prices) return null;
  return (
    <>
      <polyline class="thin" points={line(prices, x, y)} />
      <text x={x(HOURS) + 4} y={y(prices.at(-1) ?? 0) + 4}>
        {rate}
      </text>
    </>
  );
}
