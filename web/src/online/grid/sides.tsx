import { StoneIcon } from "../../board/flat/StoneArt";
import { type GridGame, ownerOf } from "../../play/grid-game";
import type { Side } from "../room/Players";

export function sideIn(game: GridGame): (seat: number) => Side {
  return (seat) => ({ icon: <StoneIcon owner={ownerOf(seat)} />, name: game.seatName(ownerOf(seat)) });
}
