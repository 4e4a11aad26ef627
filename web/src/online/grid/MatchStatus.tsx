import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { translator } from "../../i18n/translate";
import type { GridGame } from "../../play/grid-game";
import { Status } from "../../play/Status";
import { lastMoveText, plyText, resultText } from "../../play/wording";
import { attention } from "../../shell/notice";
import type { Snapshot as Replayed } from "../../wire/bridge";
import { live } from "../connection";
import { Countdown } from "../room/Countdown";
import messages from "../room/messages.json";
import type { Seen } from "../room/room";
import { isolated } from "../wording";

const text = translator(messages);

const OFFERS = ["undo", "draw", "rematch"] as const;

interface Props {
  seen: Seen;
  game: GridGame;
  /** The position being looked back at. */
  earlier: Replayed | undefined;
}

export function MatchStatus({ seen: { match, at }, game, earlier }: Props): JSX.Element {
  const history = game.historyOf(match.view);
  const nameOf = (seat: number | null | undefined) => isolated(match.players[seat ?? -1]?.name ?? "");
  const mine = match.phase === "playing" && match.seat !== null && match.toMove.includes(match.seat);

  const call = mine ? text("yourMove") : "";
  useEffect(() => {
    attention.value = call;
    return () => {
      attention.value = "";
    };
  }, [call]);

  if (earlier) {
    const { actions } = earlier.record;
    return (
      <Status
        turn={earlier.turn}
        headline={plyText(actions.length, history.length)}
        detail={lastMoveText(game, actions)}
      />
    );
  }

  function state(): string {
    if (match.result) return resultText(game, match.result, match.seat);
    if (match.phase !== "paused") return call || text("toMove", { name: nameOf(match.toMove[0]) });
    const absent = match.players.flatMap((player, seat) => (player.connected ? [] : [seat]));
    return absent.length === 1 ? text("pausedFor", { name: nameOf(absent[0]) }) : text("paused");
  }

  const turn = { seats: match.toMove, result: match.result };
  if (live.link.value === "lost")
    return <Status turn={turn} headline={text("reconnecting")} detail={text("nothingLost")} busy />;

  const offer = OFFERS.find((type) => type === match.offer?.type);
  if (offer && match.offer?.by === match.seat)
    return <Status turn={turn} headline={state()} detail={text(`${offer}Sent`)} />;
  if (offer)
    return <Status turn={turn} headline={text(`${offer}Asked`, { name: nameOf(match.offer?.by) })} detail={state()} />;

  const { deadline } = match;
  const detail =
    deadline?.type === "takeover" ? (
      <>
        {text("takeoverIn")} <Countdown ms={deadline.inMs} at={at} running />
      </>
    ) : (
      lastMoveText(game, history) || text("begun")
    );
  return <Status turn={turn} headline={state()} detail={detail} />;
}
