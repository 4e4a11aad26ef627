import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { href } from "../../../shell/router";
import { wantsStillness } from "../../../ui/motion";
import { Waiting } from "../../../ui/Waiting";
import { engine } from "../engine";
import { Follower, Pickers, Timeline } from "./Controls";
import { Laws } from "./Laws";
import { Lab } from "./lab";
import { Plate } from "./Plate";
import { text } from "./wording";
import "./lab.css";

export default function LabPage(): JSX.Element {
  const lab = useMemo(() => new Lab(engine.lab), []);
  useEffect(() => {
    lab.setPlaying(!wantsStillness());
    return () => lab.stop();
  }, [lab]);

  const [frame, failure] = [lab.frame.value, lab.failure.value];
  return (
    <div class="lab">
      <header>
        <h1>{text("heading")}</h1>
        <p>
          {text("lead")} <a href={href("tessera")}>{text("toGame")}</a>
        </p>
      </header>
      {frame && !failure ? (
        <>
          <div class="panel lab-bench">
            <Plate lab={lab} frame={frame} />
            <Timeline lab={lab} frame={frame} />
            <Follower lab={lab} frame={frame} />
          </div>
          <Pickers lab={lab} />
          <Laws lab={lab} verdicts={frame.laws} />
        </>
      ) : (
        <Waiting label={text("loading")} failure={failure} onRetry={() => lab.refresh()} />
      )}
    </div>
  );
}
