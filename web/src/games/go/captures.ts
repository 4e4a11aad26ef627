import { newRecord } from "../../play/grid-game";
import type { Surface } from "../../surfaces/surfaces";
import type { GameRecord } from "../../wire/game";

/** On each board Black surrounds White's first stone. If there is a seam, its last liberty lies across it. */
const CAPTURES: Record<Exclude<Surface, "custom">, [size: number, actions: string]> = {
  plane: [9, "D5 E5 E6 C3 E4 G7 F5"],
  cylinder: [9, "B3 A3 A4 E5 A2 E7 J3"],
  torus: [9, "B1 A1 A2 E5 J1 E7 A9"],
  mobius: [9, "B3 A3 A4 E5 A2 E7 J7"],
  klein: [9, "B3 A3 A4 E5 A2 E7 J7"],
  projective: [9, "C2 C1 B1 E5 D1 E7 G9"],
  sphere: [9, "B3 A3 A4 E5 A2 E7 G9"],
  genus2: [9, "B5 A5 A6 E5 A4 E7 J14"],
  cubic: [3, "0,1,1 1,1,1 2,1,1 0,0,0 1,0,1 2,2,2 1,2,1 0,2,0 1,1,0 2,0,2 1,1,2"],
  diamond: [2, "3,3,5 4,4,4 3,5,3 2,2,4 5,3,3 6,6,4 5,5,5"],
  laves: [2, "3,4,5 4,4,4 4,5,3 2,2,2 5,3,4"],
};

export function demonstration(surface: Surface): GameRecord {
  const [size, actions] = CAPTURES[surface === "custom" ? "plane" : surface];
  return newRecord("go", { surface, size }, actions.split(" "));
}
