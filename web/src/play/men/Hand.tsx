import type { JSX } from "preact";
import type { PickedBy } from "../../board/scene";
import { Tray } from "../../board/Tray";
import { translator } from "../../i18n/translate";
import type { Held } from "../../wire/diagram";
import type { MenGame, Seat } from "./men-game";
import messages from "./messages.json";
import { ownFigure } from "./scene";

const text = translator(messages);

interface Props {
  game: MenGame;
  seat: Seat;
  held: readonly Held[];
  /** The end of the board at which its owner sits. */
  place: "near" | "far";
  flipped: boolean;
  enabled: boolean;
  selected: string | null;
  onPick: (role: string, by: PickedBy) => void;
}

/** The men that one side has captured and may drop. */
export function Hand({ game, seat, held, place, ...tray }: Props): JSX.Element {
  const label = text("hand", { side: game.seatName(seat) });
  return (
    <div class={`hand ${place}`}>
      <Tray
        {...tray}
        label={label}
        items={held.map(({ role, count }) => ({
          key: role,
          piece: game.pieceOf(seat, ownFigure(seat, role)),
          count,
          label: text("held", { figure: game.figureName({ role }), count }),
        }))}
      />
      {held.length === 0 && <small aria-hidden="true">{label}</small>}
    </div>
  );
}
