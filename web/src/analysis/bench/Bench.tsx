// The analysis board.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isolated, playerNames } from "../../online/wording";
import { ownerOf, type WrittenMove } from "../../play/grid-game";
import { MoveField } from "../../play/MoveField";
import { MoveList } from "../../play/MoveList";
import { PlayFrame } from "../../play/PlayFrame";
import { useFlip } from "../../play/useFlip";
import { plyText } from "../../play/wording";
import { rules } from "../../rules/client";
import { reportRefusal } from "../../rules/report";
import { notice } from "../../shell/notice";
import { query } from "../../shell/router";
import { surfaceNamed } from "../../surfaces/surfaces";
import { Waiting } from "../../ui/Waiting";
import type { Fault } from "../../wire/review";
import { Faults } from "../chances/Faults";
import { Graph } from "../chances/Graph";
import { type Reviewing, useReview } from "../chances/useReview";
import { chancesText, GLYPHS, gradeText } from "../chances/wording";
import type { Opened } from "../open";
import type { Source } from "../source";
import { BestLine } from "./BestLine";
import { Explorer, type Place } from "./explorer";
import { usePlaceInUrl } from "./place-url";
import { Share } from "./Share";
import { Tour } from "./Tour";
import { useOpinion } from "./useOpinion";
import { Verdict } from "./Verdict";
import { numberedText, text } from "./wording";
import "./bench.css";

type Props = Opened & { source: Source };

export function Bench(props: Props): JSX.Element {
  const { game } = props;
  const explorer = useMemo(() => new Explorer(rules, game, reportRefusal), [game]);
  usePlaceInUrl(explorer, game.record.actions.length);
  const place = explorer.place.value;
  const reviewing = useReview(rules, place && game.record);
  if (place) return <Exploring {...props} explorer={explorer} place={place} reviewing={reviewing} />;
  return <Waiting />;
}

function Exploring(props: Props & { explorer: Explorer; place: Place; reviewing: Reviewing }): JSX.Element {
  const { kind, game, layout, source, explorer, place, reviewing } = props;
  const { snapshot, branch } = place;
  const { report } = reviewing;
  const ply = snapshot.record.actions.length;
  const inGame = !branch || ply <= branch.from;
  const opinion = useOpinion(snapshot, inGame ? report?.estimates[ply] : undefined);
  const { flipped, onFlip } = useFlip(kind, Number(query.value.get("as")));
  const [revealed, setRevealed] = useState(true);
  const [chosen, setChosen] = useState<number | null>(null);

  const moves = kind.movesOf(game);
  const faults = report?.faults ?? [];
  const faultAt = (turn: number) => faults.find((fault) => fault.turn === turn);
  // A fault is spoken of once it is made, and before that if the reader has asked what was better.
  const fault = inGame ? faultAt(chosen === ply ? ply : ply - 1) : undefined;
  const [first, second] = playerNames(game.record.meta);
  const sideName = (seat: number) => kind.seatName(ownerOf(seat));

  function showBetter({ turn }: Fault): void {
    setChosen(turn);
    void explorer.goToGame(turn);
  }

  function follow(line: readonly string[], steps: number): void {
    scrollTo(0, 0); // on a phone the board is above the line
    void explorer.follow(line, steps);
  }

  function play(action: string, reply?: string): void {
    notice.value = null;
    void explorer.play(action, reply);
  }

  function annotated(move: WrittenMove, index: number): WrittenMove {
    if (branch && index >= branch.from) return { ...move, tried: true };
    const grade = faultAt(index)?.grade;
    return grade ? { ...move, text: move.text + GLYPHS[grade] } : move;
  }

  function description(at: number): string {
    const [chances, made] = [report?.estimates[at]?.chances, faultAt(at - 1)];
    const parts = [plyText(at, moves.length), moves[at - 1]?.text, report && made && gradeText(report, made)];
    return [...parts, chances && chancesText(chances, sideName)].filter(Boolean).join(" · ");
  }

  const at = Math.min(branch?.from ?? Infinity, explorer.ply.value);
  return (
    <PlayFrame
      game={kind}
      surface={surfaceNamed(layout.surface)}
      record={snapshot.record}
      position={snapshot.tableau?.position}
      shown={{ layout, snapshot, flipped }}
      players={
        <Graph
          reviewing={reviewing}
          seat={0}
          at={at}
          description={description(at)}
          high={<kind.SeatIcon seat={0} />}
          low={<kind.SeatIcon seat={1} />}
          onGoTo={(to) => void explorer.goToGame(to)}
        />
      }
      side={
        <>
          {first && second && (
            <p class="analysis-players">{text("versus", { first: isolated(first), second: isolated(second) })}</p>
          )}
          <BestLine
            kind={kind}
            snapshot={snapshot}
            opinion={opinion}
            revealed={revealed}
            onReveal={setRevealed}
            onFollow={follow}
          />
          <MoveList
            game={kind}
            moves={(branch ? kind.movesOf(branch.end) : moves).map(annotated)}
            ply={explorer.ply.value}
            onGoTo={(to) => void explorer.goTo(to)}
            onFlip={onFlip}
          />
          {!reviewing.failure && (
            <Faults
              report={report}
              current={fault}
              nameOf={({ turn, seat }) => `${sideName(seat ?? 0)} ${numberedText(moves, turn)}`}
              onChoose={showBetter}
            />
          )}
          <div class="record-tools">
            <MoveField game={kind} open={!snapshot.turn.result} plies={ply} onMove={play} />
            <Share record={game.record} source={source} place={place} />
          </div>
        </>
      }
    >
      <Verdict
        kind={kind}
        game={game}
        place={place}
        report={report}
        opinion={opinion}
        revealed={revealed}
        fault={fault}
      />
      <kind.Board
        layout={layout}
        snapshot={snapshot}
        open={!snapshot.turn.result}
        flipped={flipped}
        hint={revealed ? opinion.estimate?.line[0] : null}
        together
        onMove={play}
      >
        <Tour explorer={explorer} place={place} report={report} fault={fault} onShowBetter={showBetter} />
      </kind.Board>
    </PlayFrame>
  );
}
