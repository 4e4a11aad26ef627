import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Specimen } from "../../../../wire/automaton";
import { Transport } from "../../Transport";
import { NUDGES, type Nudge, NudgeChoice } from "./NudgeChoice";
import { SpecimenPane } from "./Pane";
import { useClock } from "./useClock";
import { useComputed } from "./useComputed";
import { text } from "./wording";

export default function Plate(): JSX.Element | null {
  const [nudge, setNudge] = useState<Nudge>("inPlace");
  const specimens = useComputed<Specimen[]>("plate", NUDGES[nudge]);
  const clock = useClock(specimens?.[0]?.frames.length ?? 0, 4, false); // at rest it is a plate to read
  if (!specimens) return null;
  return (
    <>
      <div class="figure-plate">
        {specimens.map((specimen) => {
          const { kind, heading } = specimen.piece;
          const name = heading ? text("heading", { piece: text(kind), heading: text(heading) }) : text("sigilOrPost");
          return <SpecimenPane key={name} name={name} specimen={specimen} generation={clock.generation} />;
        })}
      </div>
      <div class="figure-controls">
        <Transport {...clock} />
        <NudgeChoice value={nudge} onChange={setNudge} />
      </div>
    </>
  );
}
