import type { ComponentChildren, JSX } from "preact";
import { translator } from "../../../i18n/translate";
import { IconButton } from "../../../ui/IconButton";
import { Waiting } from "../../../ui/Waiting";
import { resultHeadline, resultReason, rungName, seatName, turnText } from "../names";
import { type Draft, PASS } from "../placing/draft";
import { PlacingControls, toolAdvice } from "../placing/PlacingControls";
import { useDraft } from "../placing/useDraft";
import { RunAgainButton, RunControls, runningText, runSummary } from "../run/RunControls";
import { type Run, useRun } from "../run/useRun";
import { ResignButton } from "../stage/ResignButton";
import { ResultBanner } from "../stage/ResultBanner";
import { RuleAnnouncement, RuleCard } from "../stage/RuleCard";
import { Score } from "../stage/Score";
import { SeatBoard } from "../stage/SeatBoard";
import { Stage } from "../stage/Stage";
import { Status } from "../stage/Status";
import { WatchAgain } from "../stage/WatchAgain";
import { useReplayLink } from "../watch/link";
import messages from "./messages.json";
import { isOut, type Moment, type Solo } from "./solo";
import "./solo.css";

const text = translator(messages);

interface Props {
  solo: Solo;
  title: string;
  /** Said to a newcomer, with the rule. */
  advice?: string;
  /** What to do once it is over, beside watching it again. */
  next: (end: Moment) => ComponentChildren;
  /** A row above those buttons. */
  reward?: (end: Moment) => ComponentChildren;
  settings: (now: Moment) => ComponentChildren;
}

/** A match against the computer, from its first turn to its result. */
export function SoloStage(props: Props): JSX.Element {
  const { solo } = props;
  const [now, failure] = [solo.now.value, solo.failure.value];
  if (!now || failure) return <Waiting failure={failure} onRetry={() => void solo.open()} />;
  return <Playing {...props} now={now} />;
}

function Playing({ solo, now, title, advice, next, reward, settings }: Props & { now: Moment }): JSX.Element {
  const { view, seat, rung } = now;
  const serial = solo.serial.value;
  const run = useRun(view);
  const inPlay = !view.result && !isOut(now);
  const draft = useDraft(inPlay ? view : null, {
    id: serial,
    initial: now.draft,
    onChange: (action) => solo.keepDraft(action),
    onCommit: (action) => void solo.commit(action),
  });
  const over = run.playing ? null : view.result;
  const names = Array.from({ length: view.seats }, (_, other) => {
    if (other === seat) return text("you");
    return view.seats === 2 ? rungName(rung) : seatName(other);
  });

  function controls(): JSX.Element {
    if (run.playing) return <RunControls run={run} />;
    if (draft) return <PlacingControls draft={draft} />;
    const shared = over && reward?.(now);
    return (
      <div class="mp-controls">
        {shared || (over && <WatchLink now={now} />)}
        <div class="mp-row">
          {shared && <WatchLink now={now} />}
          {over ? (
            next(now)
          ) : (
            <IconButton labelled primary icon="last" label={text("playOut")} onClick={() => void solo.commit(PASS)} />
          )}
        </div>
      </div>
    );
  }

  return (
    <Stage
      title={title}
      subtitle={text("against", { rung: rungName(rung) })}
      score={<Score view={view} scene={run.shown.scene} names={names} />}
      status={
        <Status seat={over ? over.winner : seat} over={Boolean(over)} {...wordsFor(now, run, draft, solo.busy.value)} />
      }
      board={
        <SeatBoard view={view} run={run} draft={draft} locked={solo.busy.value}>
          {inPlay && view.step === 0 && <RuleAnnouncement key={serial} view={view} advice={advice} />}
          {over && <ResultBanner result={over} seat={seat} />}
        </SeatBoard>
      }
      controls={controls()}
    >
      <RuleCard view={view} />
      <div class="mp-row mp-minor">
        <RunAgainButton run={run} />
        {inPlay && <ResignButton disabled={solo.busy.value} onResign={() => void solo.resign()} />}
      </div>
      {settings(now)}
    </Stage>
  );
}

function wordsFor(
  { view, seat }: Moment,
  run: Run,
  draft: Draft | null,
  busy: boolean,
): { headline: string; detail: string } {
  if (run.playing) return { headline: runningText(), detail: "" };
  if (view.result) return { headline: resultHeadline(view.result, seat), detail: resultReason(view.result, seat) };
  if (busy) return { headline: text("thinking"), detail: "" };
  if (!draft) return { headline: text("out"), detail: text("othersGoOn") };
  const news = run.fallen.length > 0 && !draft.preview.value?.pieces.length;
  return { headline: turnText(view), detail: news ? runSummary(run, seat) : toolAdvice(draft) };
}

function WatchLink({ now: { record, seat } }: { now: Moment }): JSX.Element {
  return <WatchAgain url={useReplayLink(record, { as: seat })} />;
}
