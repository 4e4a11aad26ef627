import type { JSX } from "preact";
import type { PickedBy } from "../../board/scene";
import { Tray } from "../../board/Tray";
import type { Held } from "../../wire/diagram";
import type { MenGame, Seat } from "./men-game";
import { ownFigure } from "./scene";
import { handLabel, heldText } from "./wording";

interface Props {
  game: MenGame;
  seat: Seat;
  held: readonly Held[];
  flipped: boolean;
  enabled: boolean;
  /** Whether a role of which there are none may be picked too. */
  refillable?: boolean;
  selected: string | null;
  onPick: (role: string, by: PickedBy) => void;
}

/** The men that one side has captured and may drop. Each role keeps its place, so that a finger can learn it. */
export function Hand({ game, seat, held, ...tray }: Props): JSX.Element {
  const items = (game.handRoles ?? []).map((role) => {
    const count = held.find((kind) => kind.role === role)?.count ?? 0;
    return { key: role, piece: game.pieceOf(seat, ownFigure(seat, role)), count, label: heldText(game, role, count) };
  });
  return <Tray {...tray} label={handLabel(game, seat)} items={items} />;
}
