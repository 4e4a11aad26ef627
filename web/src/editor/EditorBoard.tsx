// Both views of the draft, with the hands.
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Boards } from "../board/Boards";
import { carrying } from "../board/flat/pointer";
import type { Cell, Scene } from "../board/scene";
import { Hand } from "../play/men/Hand";
import type { MenGame, Seat } from "../play/men/men-game";
import { ownFigure } from "../play/men/scene";
import { handLabel, squareText } from "../play/men/wording";
import type { Moment } from "./editor";
import { changesText } from "./news";
import type { Toolbox } from "./toolbox";

interface Props {
  game: MenGame;
  now: Moment;
  toolbox: Toolbox;
  flipped: boolean;
}

export function EditorBoard(props: Props): JSX.Element {
  const { game, now, toolbox, flipped } = props;
  const { layout, draft } = now;
  useDropsOffBoard(toolbox);
  const scene = sceneOf(props);
  const moments = useRef({ before: now, now });
  if (moments.current.now !== now) moments.current = { before: moments.current.now, now };
  const unmarked = { ...scene, marks: { ...scene.marks, hint: [] } }; // the verdict names the culprits
  const describe = (cell: Cell) => squareText(game, layout, draft, unmarked, cell, flipped);
  const hand = (seat: Seat) => game.handRoles && <EditedHand {...props} seat={seat} />;

  return (
    <div class="editor-board">
      <Boards
        layout={layout}
        scene={scene}
        flipped={flipped}
        above={hand(flipped ? 0 : 1)}
        below={hand(flipped ? 1 : 0)}
        onPick={(cell, by) => toolbox.pickSquare(draft, cell, by)}
        describe={describe}
      />
      <p class="visually-hidden" aria-live="polite">
        {changesText(game, moments.current.before, now, describe)}
      </p>
    </div>
  );
}

function sceneOf({ game, now: { draft, layout, culprits }, toolbox }: Props): Scene {
  const [tool, grip] = [toolbox.tool.value, toolbox.grip.value];
  const occupied = new Set(draft.men.map(({ cell }) => cell));
  const placing = typeof tool === "string" || grip ? null : tool;
  return {
    pieces: new Map(draft.men.map((man) => [man.cell, game.pieceOf(man.seat, man)])),
    targets: placing || grip ? new Set(layout.names.keys()) : occupied,
    preview: placing && game.pieceOf(placing.seat, placing),
    // The style sheet paints these in the colour of a check.
    marks: { last: [], pending: [], hint: culprits },
    paths: [],
    movement: {
      movable: occupied,
      selected: typeof grip?.from === "number" ? grip.from : null,
      reach: new Set<Cell>(),
      checked: null,
      routes: [],
    },
  };
}

/** A man that is let go over no square goes into the hand that is there, or else away. */
function useDropsOffBoard(toolbox: Toolbox): void {
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    // These are older than the listeners of any drag, and so run while it is still under way.
    addEventListener(
      "pointerup",
      ({ target, isPrimary }) => {
        if (!carrying.value || !isPrimary) return;
        const hand = target instanceof Element ? target.closest<HTMLElement>("[data-hand]")?.dataset.hand : undefined;
        toolbox.putDown(hand === undefined ? null : { hand: hand === "0" ? 0 : 1 });
      },
      { signal },
    );
    addEventListener("pointercancel", () => carrying.value && toolbox.release(), { signal });
    return () => listening.abort();
  }, [toolbox]);
}

function EditedHand({ game, now, toolbox, flipped, seat }: Props & { seat: Seat }): JSX.Element {
  return (
    <div class="editor-hand" data-hand={seat}>
      <span aria-hidden="true">{handLabel(game, seat)}</span>
      <Hand
        enabled
        refillable
        game={game}
        seat={seat}
        held={now.draft.hands[seat] ?? []}
        selected={null}
        flipped={flipped}
        onPick={(role, by) =>
          by === "lift"
            ? toolbox.lift({ man: { ...ownFigure(seat, role), seat }, from: { hand: seat } })
            : toolbox.tapHand(seat, role)
        }
      />
    </div>
  );
}
