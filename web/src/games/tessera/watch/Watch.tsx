import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isolated } from "../../../online/wording";
import { downloadRecord } from "../../../play/download";
import { href } from "../../../shell/router";
import { Choice } from "../../../ui/Choice";
import { Icon } from "../../../ui/Icon";
import { IconButton } from "../../../ui/IconButton";
import { PlayButton } from "../../../ui/PlayButton";
import type { GameRecord } from "../../../wire/game";
import { modeOf, type Run } from "../runs/run";
import { Submit } from "../runs/Submit";
import { Doors } from "../stage/Doors";
import { FailureCard } from "../stage/FailureCard";
import { Figures } from "../stage/Figures";
import { useLook } from "../stage/look";
import { Stage } from "../stage/Stage";
import { useKeys } from "../stage/useKeys";
import { duration } from "../wording";
import type { Replay } from "./replay";
import { useReplay } from "./useReplay";
import { text } from "./wording";

const SPEEDS = [0.5, 1, 2, 4];

interface Props {
  record: GameRecord;
  /** Set if the run was played in this browser, and so may still be submitted. */
  own?: Run;
  /** They stand beside the button that exports. */
  children: ComponentChildren;
}

export function Watch({ record, own, children }: Props): JSX.Element {
  const replay = useReplay(record);
  const [speed, setSpeed] = useState(1);
  const player = record.meta?.names?.[0];
  const { still } = useLook();
  const [last, playing, failure] = [replay.last.value, replay.playing.value, replay.failure.value];
  useEffect(() => {
    if (!still) replay.play();
  }, [replay]);

  const toggle = () => (replay.playing.value ? replay.pause() : replay.play());
  const step = (by: number) => () => {
    replay.pause();
    replay.goTo(replay.tick.value + by);
  };
  useKeys({ " ": toggle, arrowleft: step(-1), arrowright: step(1) });

  return (
    <div class="tessera">
      <div class="tessera-arena">
        <Stage
          reel={replay}
          speed={speed}
          controls={
            <>
              <PlayButton playing={playing} onClick={toggle} />
              <Scrubber replay={replay} />
            </>
          }
        >
          {failure && <FailureCard error={failure.error} onRetry={() => replay.retry()} />}
        </Stage>
      </div>
      <div class="tessera-side panel">
        <header>
          <h1>{text("title")}</h1>
          <p>{[player && isolated(player), record.meta?.date, text(modeOf(record))].filter(Boolean).join(" · ")}</p>
        </header>
        {last && (
          <Figures
            figures={{ score: last.score, longest: last.longest, cuts: last.cuts, time: duration(last.steps) }}
          />
        )}
        <div class="tessera-pace">
          <IconButton icon="previous" label={text("previous")} onClick={step(-1)} />
          <Choice
            bare
            label={text("speed")}
            value={speed}
            options={SPEEDS.map((value) => ({ value, label: text("times", { speed: value }) }))}
            onChange={setSpeed}
          />
          <IconButton icon="next" label={text("next")} onClick={step(1)} />
        </div>
        <a class="button primary" href={href("tessera")}>
          <Icon name="play" />
          {text("playIt")}
        </a>
        <div class="tessera-actions">
          <IconButton labelled icon="download" label={text("export")} onClick={() => downloadRecord(record)} />
          {children}
        </div>
        {own && <Submit run={own} />}
        <Doors />
      </div>
    </div>
  );
}

function Scrubber({ replay }: { replay: Replay }): JSX.Element {
  const [tick, ticks] = [replay.tick.value, replay.last.value?.steps ?? 0];
  return (
    <input
      type="range"
      min={0}
      max={ticks}
      value={tick}
      aria-label={text("scrub")}
      aria-valuetext={text("at", { time: duration(tick), tick, ticks })}
      onInput={({ currentTarget }) => replay.goTo(currentTarget.valueAsNumber)}
    />
  );
}
