import { type GridGame, ownerOf } from "../../play/grid-game";
import type { Side } from "../room/Players";

export function sideIn(game: GridGame): (seat: number) => Side {
  return (seat) => ({ icon: <game.SeatIcon seat={ownerOf(seat)} />, name: game.seatName(ownerOf(seat)) });
}
