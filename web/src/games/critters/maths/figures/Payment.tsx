import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../../../../ui/Choice";
import type { Flow } from "../../../../wire/automaton";
import { Slider } from "../../Slider";
import { Drawing } from "./Chart";
import { useComputed } from "./useComputed";
import { amount, money, percent, text } from "./wording";

const ENDS = ["tribute", "pot", "carried", "burn", "operations"] as const;
const BUYERS = ["laterSale", "firstSale"] as const;
/** In pixels: the whole payment, the gap between its parts, and the room for their names. */
const [WHOLE, GAP, NAMES] = [200, 24, 168];

export default function Payment(): JSX.Element | null {
  const [price, setPrice] = useState(1e7);
  const [buyer, setBuyer] = useState<(typeof BUYERS)[number]>("laterSale");
  const flow = useComputed<Flow>("flow", { price, alone: buyer === "firstSale" });
  if (!flow) return null;
  const share = (units: number) => percent(units / flow.price, 1);
  const pixels = (units: number) => (WHOLE * units) / flow.price;
  const streams = ENDS.map((end, i) => ({
    end,
    i,
    before: pixels(ENDS.slice(0, i).reduce((sum, earlier) => sum + flow[earlier], 0)),
    thickness: pixels(flow[end]),
  }));
  return (
    <>
      <Drawing label={ENDS.map((end) => `${text(end)} ${share(flow[end])}`).join(", ")} height={WHOLE + 4 * GAP + 32}>
        {(width) => {
          const right = width - NAMES;
          return (
            <>
              <text y={16 + 2 * GAP - 8}>{amount(flow.price)}</text>
              {streams.map(({ end, i, before, thickness }) => {
                // The two parts of the chest travel together, and part only at settlement.
                const [start, middle, finish] = [2, [0, 1.5, 1.5, 3, 4][i] ?? i, i].map(
                  (gaps) => 16 + gaps * GAP + before,
                ) as [number, number, number];
                const bend = (from: number, to: number, run: number) =>
                  `c${run / 2} 0 ${run / 2} ${to - from} ${run} ${to - from}`;
                const outline = `M0 ${start}${bend(start, middle, right * 0.6)}${bend(middle, finish, right * 0.4)}v${thickness}${bend(finish, middle, -right * 0.4)}${bend(middle, start, -right * 0.6)}z`;
                return (
                  <g key={end}>
                    <path class="stream" data-end={end} d={outline} />
                    <text class="strong" x={right + 8} y={finish + thickness / 2 - 3}>
                      {text(end)}
                    </text>
                    <text x={right + 8} y={finish + thickness / 2 + 12}>
                      {`${share(flow[end])} · ${amount(flow[end])}`}
                    </text>
                  </g>
                );
              })}
              <text
                class="middle on-stream"
                x={right * 0.55}
                y={20 + 1.5 * GAP + pixels(flow.tribute + flow.chest / 2)}
              >
                {`${text("chest")} ${share(flow.chest)}`}
              </text>
            </>
          );
        }}
      </Drawing>
      <p role="status" class="figure-verdict">
        {text("returned", { price: money(flow.price), share: share(flow.returned) })}
      </p>
      <div class="figure-controls">
        <Slider
          label={text("payment")}
          shown={money(price)}
          value={price}
          min={3e6}
          max={5e7}
          step={1e6}
          onChange={setPrice}
        />
        <Choice
          label={text("sale")}
          value={buyer}
          options={BUYERS.map((value) => ({ value, label: text(value) }))}
          onChange={setBuyer}
        />
      </div>
    </>
  );
}
