// Both views of a position of chess or shogi, with the hands and all that it takes to make a move.

import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { Boards } from "../../board/Boards";
import type { PickedBy } from "../../board/scene";
import { useMoveSounds } from "../../sound/effects/useMoveSounds";
import type { Move, Point, Tableau } from "../../wire/diagram";
import type { GridBoardProps } from "../grid-game";
import { Chooser } from "./Chooser";
import { Hand } from "./Hand";
import type { MenGame, Seat, Selected } from "./men-game";
import { annotated, anticipated, closed, sceneOfTableau } from "./scene";
import { afterPick, needsAsking } from "./selection";
import { newsText, squareText } from "./wording";
import "./men.css";

interface Props extends Pick<GridBoardProps, "layout" | "snapshot" | "open" | "hint" | "sent" | "onMove"> {
  game: MenGame;
  /** The snapshot's own. */
  tableau: Tableau;
  flipped?: boolean;
}

/** A move in the making. It lapses when the position changes. */
interface Making {
  position: string;
  selected: Selected | null;
  choices?: Move[];
}

export function MenBoard(props: Props): JSX.Element {
  const { game, layout, tableau, open, flipped = false, hint, sent, onMove } = props;
  useMoveSounds(props.snapshot);
  const [begun, setMaking] = useState<Making | null>(null);
  const pointer = useRef<Point | null>(null);
  const { position } = tableau;
  const named = (action: string | null | undefined) => tableau.moves.find((move) => move.action === action);
  const ahead = named(sent);
  const accepts = open && !ahead;
  const making = accepts && begun?.position === position ? begun : null;
  if (begun && !making) setMaking(null);
  const selected = making?.selected ?? null;
  const choices = making?.choices;

  const shown = useMemo(() => (ahead ? anticipated(tableau, ahead) : tableau), [tableau, ahead]);
  const drawn = annotated(sceneOfTableau(game, shown, selected), layout, shown.last, ahead ? undefined : named(hint));
  const pending = choices?.slice(0, 1).map(({ to }) => to) ?? [];
  const scene = accepts ? { ...drawn, marks: { ...drawn.marks, pending } } : closed(drawn);

  function finish(action: string | undefined): void {
    setMaking(null);
    if (action) onMove(action);
  }

  function pick(picked: Selected, by: PickedBy): void {
    if (!accepts) return;
    if (by === "keyboard") pointer.current = null;
    const outcome = afterPick(tableau, selected, picked, by);
    if (outcome.kind === "select") setMaking({ position, selected: outcome.selected });
    else if (needsAsking(tableau, outcome.moves)) setMaking({ position, selected, choices: outcome.moves });
    else finish(outcome.moves[0]?.action ?? game.spell(outcome.from, outcome.to, layout));
  }

  const hand = (seat: Seat) =>
    game.handRoles && (
      <Hand
        game={game}
        seat={seat}
        held={shown.hands[seat] ?? []}
        flipped={flipped}
        enabled={accepts && seat === tableau.toMove}
        selected={seat === tableau.toMove && typeof selected === "string" ? selected : null}
        onPick={pick}
      />
    );

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears what the controls inside it let pass
    <div
      class="men-board"
      onPointerUpCapture={({ clientX, clientY }) => {
        pointer.current = { x: clientX, y: clientY };
      }}
      onKeyDown={({ key }) => key === "Escape" && setMaking(null)}
    >
      <Boards
        layout={layout}
        scene={scene}
        flipped={flipped}
        above={hand(flipped ? 0 : 1)}
        below={hand(flipped ? 1 : 0)}
        onPick={pick}
        describe={(cell) => squareText(game, layout, shown, scene, cell, flipped)}
      />
      {choices && (
        <Chooser
          game={game}
          seat={tableau.toMove}
          moves={choices}
          flipped={flipped}
          near={pointer.current}
          onChoose={finish}
        />
      )}
      <p class="visually-hidden" aria-live="polite">
        {newsText(game, layout, shown, selected)}
      </p>
    </div>
  );
}
