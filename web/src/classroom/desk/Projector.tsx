// One game of the wall on the whole screen.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { translator } from "../../i18n/translate";
import { surfaceOf } from "../../online/grid/grid-table";
import { MatchStatus } from "../../online/grid/MatchStatus";
import { sideIn } from "../../online/grid/sides";
import { useOnlineBoard } from "../../online/grid/useOnlineBoard";
import { Players } from "../../online/room/Players";
import type { Seen } from "../../online/room/room";
import type { GridGame } from "../../play/grid-game";
import { Loading } from "../../play/Loading";
import { PlayFrame } from "../../play/PlayFrame";
import { IconButton } from "../../ui/IconButton";
import messages from "./messages.json";

const text = translator(messages);

interface Props {
  game: GridGame;
  seen: Seen;
  caption: string;
  onStep: (by: number) => void;
  onClose: () => void;
  /** What the teacher can do to this game. */
  children: ComponentChildren;
}

export function Projector({ game, seen, caption, onStep, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const screen = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const shown = dialog.current;
    const onChange = () => document.fullscreenElement || onClose();
    shown?.showModal();
    shown?.focus(); // or the first button has it, which awards the game
    // A browser that lacks or refuses it still gives the dialog its whole window.
    screen.current?.requestFullscreen?.().catch(() => undefined);
    document.addEventListener("fullscreenchange", onChange);
    return () => {
      document.removeEventListener("fullscreenchange", onChange);
      shown?.close();
    };
  }, []);

  const { match } = seen;
  // The games of a round share a layout, so one board serves them all in turn.
  const { latest, retry } = useOnlineBoard(game, match);
  return (
    <dialog ref={dialog} class="projector" tabIndex={-1} aria-label={caption} onCancel={onClose}>
      <div ref={screen}>
        <PlayFrame
          game={game}
          surface={surfaceOf(match.options)}
          record={latest?.snapshot.record}
          shown={latest && { ...latest, flipped: false }}
          players={<Players sideOf={sideIn(game)} names={match.players.map(({ name }) => name)} seen={seen} />}
          side={
            <>
              {children}
              <p class="projector-steps">
                <IconButton icon="previous" label={text("previousBoard")} onClick={() => onStep(-1)} />
                {caption}
                <IconButton icon="next" label={text("nextBoard")} onClick={() => onStep(1)} />
              </p>
              <IconButton labelled icon="grid" label={text("toWall")} onClick={onClose} />
            </>
          }
        >
          {latest ? (
            <>
              <MatchStatus seen={seen} game={game} latest={latest.snapshot} earlier={undefined} />
              <game.Board {...latest} open={false} flipped={false} unaided={!match.result} onMove={() => {}}>
                {null}
              </game.Board>
            </>
          ) : (
            <Loading onRetry={retry} />
          )}
        </PlayFrame>
      </div>
    </dialog>
  );
}
