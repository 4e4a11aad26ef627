import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { translate } from "../../../i18n/translate";
import { showError } from "../../../shell/notice";
import { Icon } from "../../../ui/Icon";
import { IconButton } from "../../../ui/IconButton";
import { engine } from "../engine";
import { bestOf, keepRun } from "../runs/history";
import { dayOf, type Run } from "../runs/run";
import { Doors } from "../stage/Doors";
import { FailureCard } from "../stage/FailureCard";
import { Stage } from "../stage/Stage";
import { useKeys } from "../stage/useKeys";
import titles from "../titles/messages.json";
import { HowToPlay } from "./HowToPlay";
import { LiveRun } from "./live-run";
import { OverCard } from "./OverCard";
import { RecentRuns } from "./RecentRuns";
import { chosenSetup, StartCard } from "./StartCard";
import type { Turn } from "./turns";
import { text } from "./wording";
import "./play.css";

function keep(run: Run): void {
  if (!keepRun(run)) showError(() => text("unsaved"));
}

export default function TesseraPage(): JSX.Element {
  const setup = chosenSetup();
  const [round, setRound] = useState({ atOnce: false });
  const run = useMemo(() => new LiveRun(engine, setup, keep), [setup.daily, setup.mode, round]);
  const stage = run.stage.value;
  const finished = run.finished.value;
  const best = useMemo(() => bestOf(dayOf(new Date()), setup), [run, finished]);
  const arena = useRef<HTMLDivElement>(null);

  useEffect(() => {
    run.load();
    if (round.atOnce) play();
    return () => run.close();
  }, [run]);

  function play(): void {
    run.play();
    arena.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  function toggle(): void {
    if (stage === "playing") run.pause();
    else if (finished) setRound({ atOnce: true });
    else play();
  }

  const steer = (turn: Turn) => () => (run.stage.value === "ready" ? play() : run.steer(turn));
  useKeys(
    { arrowleft: steer("L"), a: steer("L"), arrowright: steer("R"), d: steer("R"), " ": toggle },
    stage === "playing",
  );

  function onPointerDown({ target, clientX, currentTarget }: PointerEvent & { currentTarget: HTMLElement }): void {
    if (target instanceof Element && target.closest("button")) return;
    const { left, width } = currentTarget.getBoundingClientRect();
    run.steer(clientX < left + width / 2 ? "L" : "R");
  }

  const toMenu = () => setRound({ atOnce: false });
  return (
    <div class="tessera">
      <div ref={arena} class={`tessera-arena ${stage}`} tabIndex={-1} onPointerDown={onPointerDown}>
        <Stage
          reel={run}
          best={best?.score ?? 0}
          controls={
            <IconButton
              icon={stage === "playing" ? "pause" : "play"}
              label={text(stage === "playing" ? "pause" : "resume")}
              disabled={stage !== "playing" && stage !== "paused"}
              onClick={toggle}
            />
          }
        >
          {stage === "ready" && <StartCard loaded={run.view.value !== null} onPlay={play} />}
          {stage === "paused" && (
            <section class="tessera-card panel" aria-live="polite">
              <h2>{text("paused")}</h2>
              <div class="tessera-actions">
                <IconButton labelled primary icon="play" label={text("resume")} onClick={play} />
                <IconButton labelled icon="restart" label={text("startOver")} onClick={toMenu} />
              </div>
            </section>
          )}
          {stage === "failed" && <FailureCard error={run.failure.value?.error} onRetry={() => run.load()} />}
          {stage === "over" && finished && (
            <OverCard run={finished} end={run.view.peek()?.end ?? "bitten"} onAgain={toggle} onChange={toMenu} />
          )}
        </Stage>
        <div class="tessera-sides" aria-hidden="true">
          <Icon name="undo" />
          <Icon name="redo" />
        </div>
      </div>
      <div class="tessera-side panel">
        <header>
          <h1>{translate(titles.name)}</h1>
          <p>{text("tagline")}</p>
        </header>
        <Doors />
        <HowToPlay />
        <RecentRuns latest={finished} />
      </div>
    </div>
  );
}
