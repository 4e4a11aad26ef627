// Every game of the latest round, live.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { onlineGameNamed } from "../../games/online";
import { STILLS } from "../../games/stills";
import { translator } from "../../i18n/translate";
import type { Seen } from "../../online/room/room";
import { IconButton } from "../../ui/IconButton";
import { useImport } from "../../ui/useImport";
import type { Class, ClassBoard, ClassRound } from "../../wire/api";
import shared from "../messages.json";
import type { ClassProps } from "../props";
import { isUnfinished } from "../rounds";
import { pupilName } from "../wording";
import { Award } from "./Award";
import messages from "./messages.json";
import { Projector } from "./Projector";
import { Tile } from "./Tile";
import type { Orders } from "./useOrders";

const text = translator({ ...shared, ...messages });

const unknownGame = () => Promise.reject();

/** A game under the names that the class has for its players now. */
function named(view: Class, { pupils }: ClassBoard, { match, at }: Seen): Seen {
  const players = match.players.map((player, seat) => ({ ...player, name: pupilName(view, pupils[seat]) }));
  return { match: { ...match, players }, at };
}

export function Wall(props: ClassProps & { round: ClassRound; orders: Orders }): JSX.Element {
  const { attendance, view, round, orders } = props;
  const { module, failed } = useImport(STILLS[round.game] ?? unknownGame);
  const [projected, project] = useState<number | null>(null);
  useEffect(() => project(null), [view.rounds.length]);

  const { boards } = round;
  const game = onlineGameNamed(round.game);
  const games = boards.map((board) => {
    const seen = attendance.wall.value.get(board.match);
    return { board, seen: seen && named(view, board, seen) };
  });
  const playing = boards.filter(isUnfinished).length;
  const seated = new Set(boards.flatMap(({ pupils }) => pupils));
  const late = view.pupils.filter(({ number, away, busy }) => !away && !busy && !seated.has(number)).length;
  const shown = games[projected ?? -1];

  return (
    <section class="panel">
      <header class="desk-bar">
        <hgroup>
          <h2>{text("round", { number: view.rounds.length })}</h2>
          <p>
            {game && [game.title(), ...game.describe(round), ""].join(" · ")}
            <span role="status">{playing ? text("playing", { playing, count: boards.length }) : text("allOver")}</span>
          </p>
        </hgroup>
        {playing > 0 && late > 0 && (
          <IconButton
            labelled
            primary
            icon="plus"
            label={text("seat", { count: late })}
            onClick={() => orders.give({ type: "seat" })}
          />
        )}
        {playing > 0 && (
          <IconButton
            labelled
            icon="equal"
            label={text("end")}
            onClick={() => orders.ask({ type: "end" }, text("end"), text("endNote"))}
          />
        )}
      </header>
      {failed && <p role="alert">{text("notLoaded")}</p>}
      <ol class="wall" style={{ "--boards": boards.length }}>
        {games.map(({ board, seen }, i) => (
          <li key={board.match}>
            {module && seen && <Tile {...module} seen={seen} points={board.points} onPick={() => project(i)} />}
          </li>
        ))}
      </ol>
      {module && shown?.seen && projected !== null && (
        <Projector
          game={module.grid}
          seen={shown.seen}
          caption={text("boardOf", { number: projected + 1, count: boards.length })}
          onStep={(by) => project((projected + by + boards.length) % boards.length)}
          onClose={() => project(null)}
        >
          {isUnfinished(shown.board) && <Award view={view} board={shown.board} orders={orders} />}
        </Projector>
      )}
    </section>
  );
}
