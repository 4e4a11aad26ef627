import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Specimen } from "../../../../wire/automaton";
import { Transport } from "../../Transport";
import { NUDGES, type Nudge, NudgeChoice } from "./NudgeChoice";
import { SpecimenPane } from "./Pane";
import { useClock } from "./useClock";
import { useComputed } from "./useComputed";
import { text } from "./wording";

export default function StillLife(): JSX.Element | null {
  const [nudge, setNudge] = useState<Nudge>("bothWays");
  const pair = useComputed<Specimen[]>("squares", NUDGES[nudge]);
  const clock = useClock(pair?.[0]?.frames.length ?? 0, 1.5);
  if (!pair) return null;
  return (
    <>
      <div class="figure-panes narrow">
        {pair.map((specimen, i) => (
          <SpecimenPane
            key={i === 0 ? "fixed" : "nudged"}
            name={text("anchor", { y: specimen.y, x: specimen.x })}
            specimen={specimen}
            generation={clock.generation}
            showsCut
          />
        ))}
      </div>
      <div class="figure-controls">
        <Transport {...clock} />
        <NudgeChoice value={nudge} onChange={setNudge} />
      </div>
    </>
  );
}
