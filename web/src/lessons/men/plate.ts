import { Diagram } from "../../board/flat/Diagram";
import { shortest } from "../../board/routes";
import { translator } from "../../i18n/translate";
import { newRecord } from "../../play/grid-game";
import type { MenGame } from "../../play/men/men-game";
import { closed, sceneOfTableau } from "../../play/men/scene";
import type { Engraver, Plate } from "../rules/book";
import { useExample } from "../rules/useExample";
import messages from "./messages.json";

const text = translator(messages);

export interface MenPlate extends Plate {
  /** A FEN or SFEN. Without it, the usual start. */
  start?: string;
  /** An action to make, and to show the route of. */
  play?: string;
  /** The square of a man whose moves to show. */
  select?: string;
  /** Claims that the game is then over, for this reason. */
  ends?: string;
}

export function menEngraver(game: MenGame): Engraver<MenPlate> {
  return {
    usePlate: (plate) => usePlate(game, plate),
    Diagram,
    isLong: ({ surface }) => surface !== "plane" && surface !== "cylinder",
    boardLabel: (surface) => text("route", { surface }),
  };
}

function usePlate(game: MenGame, plate: MenPlate) {
  const { surface, start = "", play, select } = plate;
  const example = useExample(() => newRecord(game.name, { surface, start }, play ? [play] : []), plate);
  const tableau = example?.snapshot.tableau;
  if (!tableau) return null;
  const { layout } = example;
  const scene = closed(sceneOfTableau(game, tableau, select ? layout.names.indexOf(select) : null));
  const [steps = []] = shortest(tableau.last?.routes ?? []);
  // The move is the point of a plate, so it is drawn as boldly as a hint.
  const movement = scene.movement && {
    ...scene.movement,
    routes: [{ kind: "hint", steps } as const, ...scene.movement.routes],
  };
  const route = steps.map(({ cell }) => layout.names[cell]).join(" – ");
  return { layout, scene: { ...scene, movement }, caption: text("move", { route }) };
}
