import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { translator } from "../../../i18n/translate";
import { Choice } from "../../../ui/Choice";
import { IconButton } from "../../../ui/IconButton";
import { Select } from "../../../ui/Select";
import { Waiting } from "../../../ui/Waiting";
import type { Sandbox as Answer } from "../../../wire/arcade";
import type { View } from "../../../wire/minpentai";
import { PieceIcon } from "../board/art";
import { Board } from "../board/Board";
import type { Kind } from "../board/scene";
import { engine } from "../engine";
import { kindName, optionText, resultHeadline, stepText } from "../names";
import { RefusalBubble } from "../placing/RefusalBubble";
import { useRun } from "../run/useRun";
import { BoardSelect, rulesFor, SeatChoice, ViewerChoice } from "../stage/choices";
import { Score } from "../stage/Score";
import { Stage } from "../stage/Stage";
import { Status } from "../stage/Status";
import messages from "./messages.json";
import { Sandbox } from "./sandbox";
import "../placing/placing.css";
import "./free.css";

const text = translator(messages);

const KINDS: readonly Kind[] = ["tower", "glider", "square", "cracked"];

export default function FreePage(): JSX.Element {
  const sandbox = useMemo(() => new Sandbox(engine), []);
  useEffect(() => {
    sandbox.open();
    return () => sandbox.changes.close();
  }, []);
  const [now, refusal] = [sandbox.now.value, sandbox.changes.refusal.value];
  if (!now) return <Waiting failure={refusal} onRetry={() => sandbox.open()} />;
  return <FreePlay sandbox={sandbox} now={now} />;
}

function FreePlay({ sandbox, now: { view, paths } }: { sandbox: Sandbox; now: Answer }): JSX.Element {
  const run = useRun(view, false);
  const result = run.playing ? null : view.result;
  const plan = run.playing ? {} : { paths, ghost: sandbox.ghost.value, refusedAt: sandbox.changes.refusal.value?.at };
  return (
    <Stage
      title={text("title")}
      score={<Score view={view} scene={run.shown.scene} />}
      status={
        <Status
          seat={result ? result.winner : sandbox.seat.value}
          over={Boolean(result)}
          headline={result ? resultHeadline(result, null) : stepText(view.step, view.lastStep)}
          detail={text(result ? "ended" : "advice")}
        />
      }
      board={
        <Board {...run.shown} plan={plan} seat={0} intents={run.playing ? null : sandbox}>
          <RefusalBubble changes={sandbox.changes} />
        </Board>
      }
      controls={<Controls sandbox={sandbox} view={view} />}
    >
      <p class="mp-free-help">{text("help")}</p>
      <Settings sandbox={sandbox} view={view} />
    </Stage>
  );
}

function Controls({ sandbox, view }: { sandbox: Sandbox; view: View }): JSX.Element {
  const ended = view.result !== null;
  return (
    <div class="mp-controls">
      <div class="mp-row mp-free-tools">
        <SeatChoice
          bare
          label={text("side")}
          seats={view.seats}
          value={sandbox.seat.value}
          onChange={(seat) => {
            sandbox.seat.value = seat;
          }}
        />
        <Choice
          bare
          label={text("piece")}
          value={sandbox.kind.value}
          options={KINDS.map((value) => ({
            value,
            label: kindName(value),
            content: <PieceIcon kind={value} seat={sandbox.seat.value} />,
          }))}
          onChange={(kind) => {
            sandbox.kind.value = kind;
          }}
        />
      </div>
      <div class="mp-row">
        <IconButton
          labelled
          icon="undo"
          label={text("back")}
          disabled={sandbox.past.value.length === 0}
          onClick={() => sandbox.back()}
        />
        <IconButton labelled icon="next" label={text("step")} disabled={ended} onClick={() => sandbox.step()} />
        <IconButton
          labelled
          primary
          icon="play"
          label={text("run")}
          disabled={ended}
          onClick={() => sandbox.commit()}
        />
      </div>
    </div>
  );
}

function Settings({ sandbox, view: { board, rule, seat, seats } }: { sandbox: Sandbox; view: View }): JSX.Element {
  return (
    <section class="mp-settings" aria-label={text("settings")}>
      <ViewerChoice seats={seats} value={seat} onChange={(viewer) => sandbox.lookAs(viewer)} />
      <Select
        labelled
        label={text("rule")}
        value={rule}
        options={rulesFor(board)}
        onChange={(to) => sandbox.reset(board, to)}
      />
      <BoardSelect
        value={board}
        onChange={(to) => sandbox.reset(to, rulesFor(to).some(({ value }) => value === rule) ? rule : "diag")}
      />
      <p class="mp-free-help wide">{optionText(rule)}</p>
      <div class="mp-row wide">
        <IconButton labelled icon="trash" label={text("reset")} onClick={() => sandbox.reset(board, rule)} />
      </div>
    </section>
  );
}
