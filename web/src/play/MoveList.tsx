import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { translator } from "../i18n/translate";
import { IconButton } from "../ui/IconButton";
import { comesFrom, isChord, useKeyDown } from "../ui/useKeyDown";
import { useSize } from "../ui/useSize";
import type { GridGame, WrittenMove } from "./grid-game";
import messages from "./messages.json";

const text = translator(messages);

interface Props {
  game: GridGame;
  moves: readonly WrittenMove[];
  /** How many of them the board shows. */
  ply: number;
  onGoTo: (ply: number) => void;
  onFlip?: () => void;
}

/** What has its own use for the arrow keys. */
const TAKES_ARROWS = "input, select, dialog, .flat-board, .layer-boards, .solid-board";

export function MoveList({ game, moves, ply, onGoTo, onFlip }: Props): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const height = useSize(list)?.height;

  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current]");
    // scrollIntoView would also scroll the page, away from the board on a phone.
    list.current?.scrollTo({ top: (current?.offsetTop ?? 0) - list.current.clientHeight / 2 });
    if (list.current?.contains(document.activeElement)) current?.focus({ preventScroll: true });
  }, [ply, moves.length, height]);

  useKeyDown((event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by || comesFrom(event, TAKES_ARROWS) || isChord(event)) return;
    if (ply + by >= 0 && ply + by <= moves.length) onGoTo(ply + by);
  });

  return (
    <section class="moves" aria-label={text("moves")}>
      <div class="moves-steps">
        {onFlip && <IconButton icon="flip" label={text("flip")} onClick={onFlip} />}
        <IconButton icon="first" label={text("first")} disabled={ply === 0} onClick={() => onGoTo(0)} />
        <IconButton icon="previous" label={text("previous")} disabled={ply === 0} onClick={() => onGoTo(ply - 1)} />
        <IconButton icon="next" label={text("next")} disabled={ply === moves.length} onClick={() => onGoTo(ply + 1)} />
        <IconButton
          icon="last"
          label={text("latest")}
          disabled={ply === moves.length}
          onClick={() => onGoTo(moves.length)}
        />
      </div>
      {moves.length === 0 && <p>{text("noMoves")}</p>}
      <ol ref={list} hidden={moves.length === 0}>
        {moves.map((move, index) => (
          <li key={index} class={move.seat === 1 ? "second" : undefined} data-tried={move.tried}>
            <button
              type="button"
              tabIndex={index === Math.max(ply - 1, 0) ? 0 : -1}
              aria-current={index === ply - 1 ? "step" : undefined}
              onClick={() => onGoTo(index + 1)}
            >
              <small>{move.number}</small>
              {!game.hasMen && <game.SeatIcon seat={move.seat} />}
              <span class="visually-hidden">{game.seatName(move.seat)}</span>
              {move.text}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
