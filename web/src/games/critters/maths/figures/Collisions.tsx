import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Collision } from "../../../../wire/automaton";
import { type Pen, paintOutline } from "../../board/paint";
import { Slider } from "../../Slider";
import { Transport } from "../../Transport";
import { Pane } from "./Pane";
import { brokenStretches } from "./stretches";
import { useClock } from "./useClock";
import { useComputed } from "./useComputed";
import { text } from "./wording";

const NAMES = ["gliderAtSigil", "ramAtSigil", "gliderAtWall"] as const;

export default function Collisions(): JSX.Element | null {
  const [right, setRight] = useState(0);
  const collisions = useComputed<Collision[]>("collisions", { below: 20, right });
  const clock = useClock(collisions?.[0]?.frames.length ?? 0, 12);
  if (!collisions) return null;
  return (
    <>
      <div class="figure-panes">
        {NAMES.map(
          (name, i) =>
            collisions[i] && (
              <Shot key={name} name={text(name)} collision={collisions[i]} generation={clock.generation} />
            ),
        )}
      </div>
      <div class="figure-controls">
        <Transport {...clock} />
        <Slider label={text("aim")} value={right} min={-8} max={6} step={2} onChange={setRight} />
      </div>
    </>
  );
}

function Shot({
  name,
  collision,
  generation,
}: {
  name: string;
  collision: Collision;
  generation: number;
}): JSX.Element {
  const { frames, whole, y, x } = collision;
  const count = whole.filter((is) => !is).length;
  const outline = (pen: Pen) =>
    paintOutline(
      pen,
      { y: y - 0.4, x: x - 0.4, width: 2.8, height: 2.8 },
      pen.colour(whole[generation] ? "critters-ghost" : "danger"),
      !whole[generation],
    );
  const note = text(count === 0 ? "untouched" : whole.at(-1) ? "shaken" : "broken", { count });
  return (
    <Pane name={name} note={note} cells={frames[generation]} over={outline}>
      <svg class="figure-strip" viewBox={`0 0 ${whole.length} 1`} preserveAspectRatio="none" aria-hidden="true">
        {brokenStretches(whole).map(({ from, length }) => (
          <rect key={from} x={from} width={length} height="1" />
        ))}
        <path d={`M${generation + 0.5} 0v1`} />
      </svg>
    </Pane>
  );
}
