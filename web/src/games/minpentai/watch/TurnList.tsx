import type { JSX } from "preact";
import { translator } from "../../../i18n/translate";
import { Icon } from "../../../ui/Icon";
import type { Film } from "../../../wire/arcade";
import { PieceIcon } from "../board/art";
import type { Tool } from "../board/useGestures";
import { kindName, seatName } from "../names";
import { PASS } from "../placing/draft";
import messages from "./messages.json";

const text = translator(messages);

const KINDS: Record<string, Tool> = { T: "tower", G: "glider", S: "square" };

function Placed({ action, seat }: { action: string; seat: number }): JSX.Element {
  const kinds = action.split(" ").flatMap((word) => KINDS[word.charAt(0)] ?? []);
  const quit = kinds.length === 0 && action !== PASS;
  const pieces = kinds.map(kindName).join(text("comma")) || text(quit ? "quit" : "nothing");
  return (
    <span class="mp-placed" role="img" aria-label={text("placed", { seat: seatName(seat), pieces })}>
      {kinds.map((kind, i) => (
        <PieceIcon key={i} kind={kind} seat={seat} />
      ))}
      {quit && <Icon name="flag" />}
    </span>
  );
}

/** What each seat placed in each turn. */
export function TurnList({
  film,
  current,
  onGoTo,
}: {
  film: Film;
  current: number;
  onGoTo: (turn: number) => void;
}): JSX.Element {
  const { seats } = film.start;
  const { actions } = film.record;
  return (
    <ol class="mp-turns" aria-label={text("turns")}>
      {Array.from({ length: Math.ceil(actions.length / seats) }, (_, turn) => (
        <li key={turn}>
          <button type="button" aria-current={turn === current || undefined} onClick={() => onGoTo(turn)}>
            <small>{text("turn", { turn: turn + 1 })}</small>
            {actions.slice(turn * seats, (turn + 1) * seats).map((action, seat) => (
              <Placed key={seat} action={action} seat={seat} />
            ))}
          </button>
        </li>
      ))}
    </ol>
  );
}
