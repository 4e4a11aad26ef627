// One round of a match, from its record.

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { RoundLink } from "../../analysis/entry/RoundLink";
import { translator } from "../../i18n/translate";
import type { GridGame } from "../../play/grid-game";
import { MoveList } from "../../play/MoveList";
import { PlayFrame } from "../../play/PlayFrame";
import { Review } from "../../play/review";
import { Status } from "../../play/Status";
import { Task } from "../../play/task";
import { useFlip } from "../../play/useFlip";
import { lastMoveText, plyText, resultText } from "../../play/wording";
import { rules } from "../../rules/client";
import { IconButton } from "../../ui/IconButton";
import { Waiting } from "../../ui/Waiting";
import { explainOnline } from "../connection";
import type { ReplayProps } from "../online-game";
import { TableLink } from "../room/links";
import messages from "../room/messages.json";
import { NoTable } from "../room/NoTable";
import { Players } from "../room/Players";
import { ReplayLink } from "../room/ReplayLink";
import { playerNames } from "../wording";
import { Download } from "./Download";
import { surfaceOf } from "./grid-table";
import { sideIn } from "./sides";
import { TermsLine } from "./TermsLine";

const text = translator(messages);

export function Replay({ id, round, record: stored, game }: ReplayProps & { game: GridGame }): JSX.Element {
  const [failure, setFailure] = useState<unknown>(null);
  const review = useMemo(() => new Review(rules, setFailure), []);
  useEffect(() => {
    const task = new Task(setFailure);
    void task.run(async (signal) => review.open({ kind: "own" }, await rules.replay(stored, signal)));
    return () => {
      task.cancel();
      review.close();
    };
  }, [stored]);

  const { flipped, onFlip } = useFlip(game, null);
  const shown = review.shown.value;
  if (failure) return <NoTable reason={explainOnline(failure)} />;
  if (!shown) return <Waiting />;

  const { whole, layout, snapshot } = shown;
  const { record } = whole;
  const { actions } = snapshot.record;
  const { result } = snapshot.turn;
  return (
    <PlayFrame
      game={game}
      surface={surfaceOf(record.options)}
      record={snapshot.record}
      position={snapshot.tableau?.position}
      shown={{ layout, snapshot, flipped }}
      players={<Players sideOf={sideIn(game)} names={playerNames(record.meta)} />}
      side={
        <>
          <TermsLine game={game} options={record.options} />
          {game.Preferences && <game.Preferences />}
          <MoveList
            game={game}
            moves={game.movesOf(whole)}
            ply={actions.length}
            onGoTo={(ply) => void review.show(shown, ply)}
            onFlip={onFlip}
          />
          <ReplayLink id={id} round={round} />
          <Download game={game} id={id} round={round} />
        </>
      }
    >
      <Status
        game={game}
        turn={snapshot.turn}
        headline={result ? resultText(game, result, snapshot, null) : plyText(actions.length, record.actions.length)}
        detail={lastMoveText(game, snapshot)}
      />
      <game.Board layout={layout} snapshot={snapshot} open={false} flipped={flipped} onMove={() => {}}>
        {whole.turn.result && <RoundLink game={game.name} id={id} round={round} />}
        <TableLink id={id} />
        <IconButton
          labelled
          primary
          icon="play"
          label={text("playThrough")}
          onClick={() => void review.demonstrate(record)}
        />
      </game.Board>
    </PlayFrame>
  );
}
