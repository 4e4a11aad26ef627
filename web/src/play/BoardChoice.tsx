import type { JSX } from "preact";
import { PRESETS } from "../gluing/presets";
import { recentBoards } from "../gluing/recent";
import { useOwnBoard } from "../gluing/useOwnBoard";
import { SurfaceChoice } from "../surfaces/SurfaceChoice";
import { isCustom, type Surface, surfaceNamed } from "../surfaces/surfaces";
import type { Listing } from "./grid-game";
import type { Slot } from "./saves";
import { sizeOn } from "./slot-url";

type Board = Pick<Slot, "surface" | "size">;

interface Props {
  game: Listing;
  board: Board;
  onChange: (board: Board) => void;
}

/** A game's surfaces, and behind the last of them the user's own boards. */
export function BoardChoice({ game, board, onChange }: Props): JSX.Element {
  const own = useOwnBoard(isCustom(board.surface));
  const boardOn = (surface: Surface): Board =>
    surface === "custom" ? (recentBoards()[0] ?? PRESETS.cube) : { surface, size: sizeOn(game, surface, board) };
  return (
    <>
      <SurfaceChoice
        surfaces={game.takesCustom ? [...game.surfaces, "custom"] : game.surfaces}
        motif={game.motif}
        value={surfaceNamed(board.surface)}
        onChange={(surface) => onChange(boardOn(surface))}
      />
      {own && <own.Picker board={{ surface: board.surface, size: board.size ?? 0 }} onChange={onChange} />}
    </>
  );
}
