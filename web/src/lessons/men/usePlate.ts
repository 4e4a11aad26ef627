import type { Scene } from "../../board/scene";
import { newRecord } from "../../play/grid-game";
import type { MenGame } from "../../play/men/men-game";
import { closed, sceneOfTableau, shortest } from "../../play/men/scene";
import type { Layout } from "../../wire/diagram";
import { useExample } from "../rules/useExample";
import type { Plate } from "./book";

/** A plate as the rules have it. `route` names the squares that its move passes. */
export function usePlate(game: MenGame, plate: Plate): { layout: Layout; scene: Scene; route: string[] } | null {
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
  return { layout, scene: { ...scene, movement }, route: steps.map(({ cell }) => layout.names[cell] ?? "") };
}
