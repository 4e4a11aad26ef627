import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../../../../ui/Choice";
import type { Disturbance } from "../../../../wire/automaton";
import { Slider } from "../../Slider";
import { Drawing } from "./Chart";
import { brokenStretches } from "./stretches";
import { useComputed } from "./useComputed";
import { text } from "./wording";

const CAUSES = ["realGlider", "anyDisturbance"] as const;
/** The first generation drawn: what is over by then cannot matter. */
const SHOWN_FROM = 56;

export default function Census(): JSX.Element | null {
  const [cause, setCause] = useState<(typeof CAUSES)[number]>("realGlider");
  const [below, setBelow] = useState(54);
  const [from, setFrom] = useState(96);
  const [length, setLength] = useState(32);
  const real = cause === "realGlider";
  const bell = useComputed<Disturbance>(real ? "shot" : "disturbance", real ? { below } : { from, length });
  if (!bell) return null;
  const { whole, samples, passes } = bell;
  const seen = samples.filter((sample) => whole[sample]).length;
  const verdict = text(!passes ? "fails" : whole.at(-1) ? "passes" : "passesNarrowly", { seen });
  return (
    <>
      <Drawing label={verdict} height={124}>
        {(width) => {
          const x = (generation: number) =>
            (Math.max(0, generation - SHOWN_FROM) / (whole.length + 2 - SHOWN_FROM)) * width;
          return (
            <>
              <rect class="ground" y="48" width={x(whole.length)} height="44" />
              {brokenStretches(whole).map(({ from, length }) => (
                <rect key={from} class="broken" x={x(from)} y="48" width={x(from + length) - x(from)} height="44" />
              ))}
              {samples.map((sample) => (
                <g
                  key={sample}
                  class="sample"
                  data-whole={whole[sample]}
                  transform={`translate(${x(sample + 0.5)} 20)`}
                >
                  <circle r="10" />
                  <path d={`M0 10V76${whole[sample] ? "M-5 0l4 4 6-8" : "M-4-4l8 8M4-4l-8 8"}`} />
                  <text class="middle" y="94">
                    {sample}
                  </text>
                </g>
              ))}
              <text y="38">{text("notWhole")}</text>
              <text y="114">{text("generationNumber", { number: SHOWN_FROM })}</text>
            </>
          );
        }}
      </Drawing>
      <p role="status" class="figure-verdict" data-good={passes}>
        {verdict}
      </p>
      <div class="figure-controls">
        <Choice
          label={text("cause")}
          value={cause}
          options={CAUSES.map((value) => ({ value, label: text(value) }))}
          onChange={setCause}
        />
        {real ? (
          <Slider label={text("distance")} value={below} min={32} max={68} step={2} onChange={setBelow} />
        ) : (
          <>
            <Slider label={text("starts")} value={from} min={SHOWN_FROM} max={128} onChange={setFrom} />
            <Slider label={text("lasts")} value={length} min={1} max={48} onChange={setLength} />
          </>
        )}
      </div>
    </>
  );
}
