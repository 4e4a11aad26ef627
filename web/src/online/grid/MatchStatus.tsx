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
  /** The position being looked back at. */
  earlier: Replayed | undefined;
}

export function MatchStatus({ seen, game, earlier }: Props): JSX.Element {
  const { match } = seen;
  const { result, toMove } = match;
  const history = game.historyOf(match.view);
  const call = useCallToMove(match);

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

  const words = tableNews(seen, {
    headline: result
      ? resultText(game, result, match.seat)
      : call || text("toMove", { name: nameAt(match, toMove[0]) }),
    detail: lastMoveText(game, history) || (result ? "" : text("begun")),
  });
  return <Status turn={{ seats: toMove, result }} {...words} busy={live.link.value === "lost"} />;
}
