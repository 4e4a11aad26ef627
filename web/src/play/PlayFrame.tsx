// The page round a pair of boards, wherever the game is played.
import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { ViewChoice } from "../board/views";
import { useOwnBoard } from "../gluing/useOwnBoard";
import { translator } from "../i18n/translate";
import { href } from "../shell/router";
import { SurfaceName } from "../surfaces/SurfaceName";
import type { Surface } from "../surfaces/surfaces";
import { IconButton } from "../ui/IconButton";
import { useMedia } from "../ui/useMedia";
import { type Moment, Why } from "../why/Why";
import type { GameRecord } from "../wire/game";
import type { GridGame } from "./grid-game";
import messages from "./messages.json";
import "./play.css";

const text = translator(messages);

interface Props {
  game: GridGame;
  surface: Surface;
  /** The FEN or SFEN on the board, if it may be taken to the editor. */
  position?: string;
  /** The game up to the position on the board. */
  record?: GameRecord;
  /** The status, the boards and the buttons. */
  children: ComponentChildren;
  /** Who is playing, if they have names. */
  players?: ComponentChildren;
  side: ComponentChildren;
  /** What the boards show, for "Why?" to explain. */
  shown?: Moment | null;
  onDemonstrate?: () => void;
}

/** As in play.css: where the side is a column beside the boards, and not under them. */
const SIDE_IN_SIGHT = "(min-width: 60rem) and (min-height: 30.01rem)";

export function PlayFrame(props: Props): JSX.Element {
  const { game, surface, position, record, children, players, side, shown, onDemonstrate } = props;
  const sideInSight = useMedia(SIDE_IN_SIGHT);
  const whyOpened = useMemo(() => signal(false), [Boolean(shown)]);
  const why = shown && <Why game={game} opened={whyOpened} {...shown} />;
  const custom = surface === "custom";
  const own = useOwnBoard(custom);
  const board = record && { surface: String(record.options.surface), size: Number(record.options.size) };
  return (
    <div class={`play${players ? " with-players" : ""}${game.hasMen ? " with-men" : ""}`}>
      <header class="play-heading">
        <h1>
          <span class="visually-hidden">{game.title()} </span>
          {own && board ? <own.Name board={board} /> : <SurfaceName surface={surface} />}
        </h1>
        {!custom && <ViewChoice />}
      </header>
      {players}
      {children}
      {!sideInSight && why}
      <div class="play-gluing">
        <p>
          {game.gluingText(surface)}{" "}
          <span class="play-links">
            <a href={href(`${game.name}/rules`)}>{text("rules")}</a> {own && board && <own.EditLink board={board} />}{" "}
            {game.hasLessons && !custom && <a href={href(`${game.name}/learn`, { surface })}>{text("lessons")}</a>}{" "}
            {position && <a href={href(`${game.name}/editor`, { surface, position })}>{text("editor")}</a>}
            {record && game.PositionLink && <game.PositionLink record={record} />}
          </span>
        </p>
        {onDemonstrate && !custom && (
          <IconButton
            labelled
            icon="play"
            label={game.say(surface === "plane" ? "demonstratePlane" : "demonstrate")}
            onClick={() => {
              scrollTo(0, 0); // on a phone the board is above this button
              onDemonstrate();
            }}
          />
        )}
      </div>
      <div class="play-side panel">
        {sideInSight && why}
        {side}
      </div>
    </div>
  );
}
