import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { arcade } from "../../../rules/client";
import { explain } from "../../../rules/refusal";
import { href } from "../../../shell/router";
import { IconButton } from "../../../ui/IconButton";
import { wantsStillness } from "../../../ui/motion";
import { Follower, Pickers, Timeline } from "./Controls";
import { Laws } from "./Laws";
import { Lab } from "./lab";
import { Plate } from "./Plate";
import { text } from "./wording";
import "./lab.css";

export default function LabPage(): JSX.Element {
  const lab = useMemo(() => new Lab((request, signal) => arcade.ask("tessera.lab", request, signal)), []);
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
        <div class="plain-page" role="status">
          <p>{failure ? explain(failure.error) : text("loading")}</p>
          {failure && <IconButton labelled icon="restart" label={text("retry")} onClick={() => lab.refresh()} />}
        </div>
      )}
    </div>
  );
}
