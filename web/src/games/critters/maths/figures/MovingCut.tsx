import type { JSX } from "preact";
import type { Cut } from "../../../../wire/automaton";
import { Transport } from "../../Transport";
import { Pane } from "./Pane";
import { useClock } from "./useClock";
import { useComputed } from "./useComputed";
import { text } from "./wording";

export default function MovingCut(): JSX.Element | null {
  const film = useComputed<Cut>("cut");
  const clock = useClock(film?.raw.length ?? 0, 1.5, false); // the raw board flashes, so it is slow and waits to be asked
  if (!film) return null;
  const { generation } = clock;
  const odd = generation % 2 === 1;
  return (
    <>
      <div class="figure-panes">
        <Pane
          name={text("raw")}
          note={text(odd ? "oddCut" : "evenCut")}
          cells={film.raw[generation]}
          cut={generation}
        />
        <Pane
          name={text("display")}
          note={text(odd ? "opposite" : "same")}
          cells={film.display[generation]}
          cut={generation}
        />
      </div>
      <Transport {...clock} />
    </>
  );
}
