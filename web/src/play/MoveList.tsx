import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { StoneIcon } from "../board/flat/StoneArt";
import { translator } from "../i18n/translate";
import { IconButton } from "../ui/IconButton";
import { type GridGame, ownerOf } from "./grid-game";
import messages from "./messages.json";

const text = translator(messages);

interface Props {
  game: GridGame;
  actions: readonly string[];
  /** How many of them the board shows. */
  ply: number;
  onGoTo: (ply: number) => void;
}

/** What has its own use for the arrow keys. */
const TAKES_ARROWS = "input, select, .flat-board, .solid-board";

export function MoveList({ game, actions, ply, onGoTo }: Props): JSX.Element {
  const list = useRef<HTMLOListElement>(null);

  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current]");
    // scrollIntoView would also scroll the page, away from the board on a phone.
    list.current?.scrollTo({ top: (current?.offsetTop ?? 0) - list.current.clientHeight / 2 });
    if (list.current?.contains(document.activeElement)) current?.focus({ preventScroll: true });
  }, [ply, actions.length]);

  // A plain effect would lag a frame, and a held key would step from a stale ply.
  useLayoutEffect(() => {
    const step = (event: KeyboardEvent) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const taken = event.target instanceof Element && event.target.closest(TAKES_ARROWS);
      if (!by || taken || event.altKey || event.metaKey) return;
      if (ply + by >= 0 && ply + by <= actions.length) onGoTo(ply + by);
    };
    addEventListener("keydown", step);
    return () => removeEventListener("keydown", step);
  });

  return (
    <section class="moves" aria-label={text("moves")}>
      <div class="moves-steps">
        <IconButton icon="first" label={text("first")} disabled={ply === 0} onClick={() => onGoTo(0)} />
        <IconButton icon="previous" label={text("previous")} disabled={ply === 0} onClick={() => onGoTo(ply - 1)} />
        <IconButton
          icon="next"
          label={text("next")}
          disabled={ply === actions.length}
          onClick={() => onGoTo(ply + 1)}
        />
        <IconButton
          icon="last"
          label={text("latest")}
          disabled={ply === actions.length}
          onClick={() => onGoTo(actions.length)}
        />
      </div>
      {actions.length === 0 && <p>{text("noMoves")}</p>}
      <ol ref={list} hidden={actions.length === 0}>
        {actions.map((action, index) => (
          <li key={index}>
            <button
              type="button"
              tabIndex={index === Math.max(ply - 1, 0) ? 0 : -1}
              aria-current={index === ply - 1 ? "step" : undefined}
              onClick={() => onGoTo(index + 1)}
            >
              <small>{index + 1}</small>
              <StoneIcon owner={ownerOf(index % 2)} />
              <span class="visually-hidden">{game.seatName(ownerOf(index % 2))}</span>
              {action}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
