import type { JSX } from "preact";
import { translator } from "../../i18n/translate";
import type { GridGame } from "../../play/grid-game";
import { Status } from "../../play/Status";
import { lastMoveText, plyText, resultText } from "../../play/wording";
import type { Snapshot as Replayed } from "../../wire/bridge";
import { live } from "../connection";
import messages from "../room/messages.json";
import { nameAt, tableNews, useCallToMove } from "../room/news";
import type { Seen } from "../room/room";

const text = translator(messages);

interface Props {
  seen: Seen;
  game: GridGame;
  latest: Replayed;
  /** The position being looked back at. */
  earlier: Replayed | undefined;
}

export function MatchStatus({ seen, game, latest, earlier }: Props): JSX.Element {
  const { match } = seen;
  const { result, toMove } = match;
  const call = useCallToMove(match);

  if (earlier) {
    return (
      <Status
        game={game}
        turn={earlier.turn}
        headline={plyText(earlier.record.actions.length, latest.record.actions.length)}
        detail={lastMoveText(game, earlier)}
      />
    );
  }

  const words = tableNews(seen, {
    headline: result
      ? resultText(game, result, latest, match.seat)
      : (call && game.interlude?.(latest)) || call || text("toMove", { name: nameAt(match, toMove[0]) }),
    detail: lastMoveText(game, latest) || (result ? "" : text("begun")),
  });
  return <Status game={game} turn={{ seats: toMove, result }} {...words} busy={live.link.value === "lost"} />;
}
