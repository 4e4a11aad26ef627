import type { ComponentChildren, ComponentProps, JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { translator } from "../../../i18n/translate";
import { downloadRecord } from "../../../play/download";
import { IconButton } from "../../../ui/IconButton";
import { wantsStillness } from "../../../ui/motion";
import { useAnswer } from "../../../ui/useAnswer";
import { useImport } from "../../../ui/useImport";
import { Waiting } from "../../../ui/Waiting";
import type { Film } from "../../../wire/arcade";
import type { GameRecord } from "../../../wire/game";
import type { Fault } from "../../../wire/review";
import { Board } from "../board/Board";
import { engine } from "../engine";
import { explainRefusal, type Rung, resultHeadline, resultReason, seatName } from "../names";
import { Playback } from "../run/playback";
import { playOn } from "../solo/handover";
import { ViewerChoice } from "../stage/choices";
import { RuleCard } from "../stage/RuleCard";
import { Score } from "../stage/Score";
import { Stage } from "../stage/Stage";
import { Status } from "../stage/Status";
import type Appraisal from "./Appraisal";
import { ImportButton } from "./ImportButton";
import messages from "./messages.json";
import { recordBefore, reelOf, turnAt } from "./reel";
import { Scrubber } from "./Scrubber";
import { TurnList } from "./TurnList";
import { useBetterTurn } from "./useBetterTurn";
import "../placing/placing.css";
import "./watch.css";

const text = translator(messages);

interface Props {
  /** Must be the same object from render to render. */
  record: GameRecord;
  /** The watcher's own seat: it is nearest on an upright board, and plays on from the whole board. */
  seat?: number | null;
  subtitle?: string;
  /** The players, by seat, if not those of the record. */
  names?: readonly string[];
  /** The opponent when playing on. */
  rung?: Rung;
  /** Goes at the top of the side panel. */
  children?: ComponentChildren;
}

interface Films {
  whole: Film;
  bySeat: Film[];
}

async function filmsOf(record: GameRecord, signal: AbortSignal): Promise<Films> {
  const whole = await engine.film({ record, seat: null }, signal);
  const seats = Array.from({ length: whole.start.seats }, (_, seat) => engine.film({ record, seat }, signal));
  return { whole, bySeat: await Promise.all(seats) };
}

/** "Watch it again": a whole stage on which a record is played, as any seat saw it or whole. */
export function Watch(props: Props): JSX.Element {
  const { value: films, failure, retry } = useAnswer((signal) => filmsOf(props.record, signal), [props.record]);
  if (!films) return <Waiting failure={failure} onRetry={retry} />;
  return <Watching {...props} films={films} />;
}

function Watching({ films, seat, subtitle, names, rung, children }: Props & { films: Films }): JSX.Element {
  const [viewer, setViewer] = useState<number | null>(null);
  const film = (viewer !== null && films.bySeat[viewer]) || films.whole;
  const reel = useMemo(() => reelOf(film), [film]);
  const playback = usePlayback(reel.scenes);
  const { start, record, result } = film;
  const [index, scene] = [playback.index.value, playback.scene];
  const turn = turnAt(reel, index);
  const ending = index === playback.last ? result : null;
  const own = seat != null && seat < start.seats ? seat : 0;
  const player = viewer ?? own;
  const playedOut = ending?.reason === "wipe" || ending?.reason === "limit";
  const canPlayOn = !playedOut && !reel.scenes[reel.turns[turn] ?? 0]?.out.includes(player);

  const [analysing, setAnalysing] = useState(false);
  const [chosen, setChosen] = useState<Fault | null>(null);
  const fault = chosen?.seat === viewer && index === reel.turns[chosen.turn] ? chosen : null;
  const plan = useBetterTurn(film, fault);

  function showBetter(wanted: Fault): void {
    playback.goTo(reel.turns[wanted.turn] ?? 0);
    setViewer(wanted.seat);
    setChosen(wanted);
  }

  function detail(): string {
    if (viewer === null) return subtitle ?? text("seenWhole");
    return text(fault ? "betterTurn" : "seenAs", { seat: seatName(viewer) });
  }

  return (
    <Stage
      title={text("title")}
      subtitle={subtitle}
      score={<Score view={start} scene={scene} names={names ?? record.meta?.names} />}
      status={
        ending ? (
          <Status
            over
            seat={ending.winner}
            headline={resultHeadline(ending, null)}
            detail={resultReason(ending, null)}
          />
        ) : (
          <Status seat={viewer} headline={text("turn", { turn: turn + 1 })} detail={detail()} />
        )
      }
      board={<Board {...playback.shown} plan={plan} seat={own} />}
      controls={
        <div class="mp-controls">
          <Scrubber playback={playback} />
          <ViewerChoice bare seats={start.seats} value={viewer} onChange={setViewer} />
        </div>
      }
    >
      {children}
      <IconButton
        labelled
        icon="chart"
        label={text("analyse")}
        pressed={analysing}
        onClick={() => setAnalysing(!analysing)}
      />
      {analysing && (
        <LazyAppraisal
          record={films.whole.record}
          seats={start.seats}
          seat={player}
          turn={turn}
          fault={fault}
          onGoTo={(to) => playback.goTo(reel.turns[to] ?? playback.last)}
          onChoose={showBetter}
        />
      )}
      <div class="mp-play-on">
        <IconButton
          labelled
          icon="play"
          label={text("playOn")}
          disabled={!canPlayOn}
          onClick={() => playOn({ record: recordBefore(film, turn), seat: player, rung })}
        />
        <small>
          {canPlayOn
            ? text("playOnAs", { seat: seatName(player), step: turn * start.interval })
            : text("goBackToPlayOn")}
        </small>
      </div>
      <TurnList film={film} current={turn} onGoTo={(to) => playback.goTo((reel.turns[to] ?? playback.last) + 1)} />
      <RuleCard view={start} />
      <div class="mp-row mp-minor">
        <ImportButton />
        <IconButton labelled icon="download" label={text("export")} onClick={() => downloadRecord(record)} />
      </div>
    </Stage>
  );
}

const loadAppraisal = () => import("./Appraisal");

function LazyAppraisal(props: ComponentProps<typeof Appraisal>): JSX.Element | null {
  const { module, failed } = useImport(loadAppraisal);
  if (failed) return <p role="alert">{explainRefusal(null)}</p>;
  return module && <module.default {...props} />;
}

/** Plays from the start, and keeps its place when the scenes are swapped for another seat's. */
function usePlayback(scenes: Playback["scenes"]): Playback {
  const before = useRef<Playback | null>(null);
  const playback = useMemo(() => {
    const [old, next] = [before.current, new Playback(scenes)];
    next.goTo(old?.index.peek() ?? 0);
    if (old ? old.playing.peek() && next.index.peek() < next.last : !wantsStillness()) next.play();
    return next;
  }, [scenes]);
  before.current = playback;
  useEffect(() => () => playback.pause(), [playback]);
  return playback;
}
