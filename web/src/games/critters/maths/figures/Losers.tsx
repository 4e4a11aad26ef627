import type { JSX } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { IconButton } from "../../../../ui/IconButton";
import type { Sample } from "../../../../wire/automaton";
import { ask } from "../../engine";
import { StandContext } from "../stand";
import { Chart } from "./Chart";
import { amount, money, percent, text } from "./wording";

/** Plays the study a season at a time: one round unasked, and then the rest if that is wanted. */
function useStudy(wantsAll: boolean): Sample[] {
  const { inSight, fail } = useContext(StandContext);
  const [samples, setSamples] = useState<Sample[]>([]);
  const goal = (wantsAll ? samples[0]?.seasons : samples[0]?.round) ?? 1;
  const playing = inSight && samples.length < goal;
  useEffect(() => {
    if (!playing) return;
    const call = new AbortController();
    ask<Sample>("figure.season", samples.length, call.signal).then(
      (sample) => setSamples([...samples, sample]),
      (error) => call.signal.aborted || fail(error),
    );
    return () => call.abort();
  }, [playing, samples]);
  return samples;
}

export default function Losers(): JSX.Element | null {
  const [wantsAll, setWantsAll] = useState(false);
  const samples = useStudy(wantsAll);
  const [first] = samples;
  if (!first) return null;
  const finished = samples.length === first.seasons;
  const valuesOf = (key: "crowd" | "fees") => [...new Set(samples.map((sample) => sample[key]))];
  const [crowds, levels] = [valuesOf("crowd"), valuesOf("fees")];
  const bars = levels.flatMap((fees, group) =>
    crowds.flatMap((crowd, place) => {
      const own = samples.filter((sample) => sample.crowd === crowd && sample.fees === fees);
      const total = (key: "losers" | "planters") => own.reduce((sum, sample) => sum + sample[key], 0);
      return own.length > 0 ? [{ fees, crowd, group, place, share: total("losers") / total("planters") }] : [];
    }),
  );
  const inWords = bars.map(({ fees, crowd, share }) =>
    text("bar", { fees: money(fees), crowd, share: percent(share) }),
  );
  return (
    <>
      <Chart
        label={inWords.join(" ")}
        across={{
          title: text("feesAxis"),
          from: -0.5,
          to: 2.5,
          ticks: levels.map((_, i) => i),
          name: (i) => amount(levels[i] ?? 0),
        }}
        up={{
          title: text("losersAxis"),
          from: 0,
          to: 1,
          ticks: [0, 0.25, 0.5, 0.75, 1],
          name: (tick) => percent(tick),
        }}
      >
        {(x, y) =>
          bars.map(({ group, place, share }) => {
            const [left, right] = [x(group - 0.44 + place * 0.3), x(group - 0.16 + place * 0.3)];
            return (
              <g key={`${group} ${place}`}>
                <rect class={`series-${place}`} x={left} y={y(share)} width={right - left} height={y(0) - y(share)} />
                <text class="middle strong" x={(left + right) / 2} y={y(share) - 5}>
                  {Math.round(100 * share)}
                </text>
              </g>
            );
          })
        }
      </Chart>
      <ul class="figure-legend">
        {crowds.map((crowd, place) => (
          <li key={crowd} class={`series-${place}`}>
            {text("crowd", { crowd })}
          </li>
        ))}
      </ul>
      <div class="figure-controls">
        <label class="figure-progress">
          {text("played", { played: samples.length, seasons: first.seasons })}
          <progress value={samples.length} max={first.seasons} />
        </label>
        <IconButton
          labelled
          icon={wantsAll && !finished ? "pause" : "play"}
          label={text(wantsAll && !finished ? "pause" : "playAll")}
          disabled={finished}
          onClick={() => setWantsAll(!wantsAll)}
        />
      </div>
    </>
  );
}
