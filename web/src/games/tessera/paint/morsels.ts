// What the snake can eat.
import type { Scene } from "../scene";
import { along, placed, round, shortWay, unit } from "../skin/skin";
import type { Brush } from "./brush";

/** A plum blossom: five petals, for five points. */
const BLOSSOM = round((angle) => 0.19 + 0.17 * Math.abs(Math.cos(2.5 * angle)) ** 0.6, 60);
const HEART = round(() => 0.085, 12);
const PEARL = round(() => 0.16, 14);
const PEARL_OUTLINE = round(() => 0.195, 14);
const POINTER = [0.17, 0, -0.11, 0.15, -0.03, 0, -0.11, -0.15, 0.17, 0];
const POINTER_DISTANCE = 1.25;

export function paintMorsels(brush: Brush, { food, pellets }: Scene): void {
  for (const { at, opacity } of pellets) {
    if (!brush.lens.shows(at.u, at.v, 0.3)) continue;
    brush.path(placed(PEARL_OUTLINE, at)).fill("outline", opacity);
    brush.path(placed(PEARL, at)).fill("pellet", opacity);
  }
  for (const { at, size } of food) {
    if (!brush.lens.shows(at.u, at.v, 0.4)) continue;
    const upright = { u: 0, v: size };
    brush
      .path(placed(BLOSSOM, at, upright))
      .stroke("food", 0.22, 0.2)
      .stroke("outline", 0.06)
      .fill("food");
    brush.path(placed(HEART, at, upright)).fill("pellet");
  }
}

/** An arrow beside the head, while the food is round the back or off the screen. */
export function paintPointer(brush: Brush, { food: [food], head, bitten }: Scene): void {
  if (!food || bitten || brush.lens.shows(food.at.u, food.at.v, -0.4)) return;
  const toward = unit(shortWay(head, food.at));
  const at = along(head, toward, POINTER_DISTANCE);
  if (brush.lens.shows(at.u, at.v, 0))
    brush
      .path(placed(POINTER, at, toward))
      .stroke("outline", 0.05)
      .fill("food");
}
