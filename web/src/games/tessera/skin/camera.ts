import { along, type Spot, shortWay } from "./skin";

/** How far ahead of the head the view aims, in cells. */
const LEAD = 1.5;
const LAG_MS = 90;

export const ZOOMS = [1, 1.6, 2.4] as const;

/** `heading` is one cell long. */
export function leadOf(head: Spot, heading: Spot): Spot {
  return along(head, heading, LEAD);
}

/** Where the view aims after closing on its goal for a time. */
export function closeOn(aim: Spot, goal: Spot, ms: number): Spot {
  return along(aim, shortWay(aim, goal), 1 - Math.exp(-ms / LAG_MS));
}
