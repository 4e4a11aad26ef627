// What is drawn between two ticks. All of it is rearranged from the rules' views.
import type { Column, View } from "../../wire/tessera";
import { along, centreOf, type Spot, shortWay, unit } from "./skin/skin";
import { spineOf } from "./skin/spine";
import { FULL_SPLIT } from "./skin/tiles";

/** The snake is `phase` of the way from where it was to where the rules now have it. */
export interface Moment {
  before: View;
  now: View;
  phase: number;
}

/** The short walls of the corners in one column. */
export interface Warning {
  u: number;
  split: number;
}

export interface Scene {
  /** For each column of corners. */
  splits: number[];
  closing: Warning[];
  opening: Warning[];
  /** Swings between 0 and 1. */
  pulse: number;
  /** How much of the snake is on each cell that it touches. */
  trodden: Map<number, number>;
  spine: Spot[];
  /** The steps from the head to the tip of the tail, which is no whole number while the snake grows. */
  span: number;
  head: Spot;
  /** The way that the snake is going, and the way that its head has turned so far. */
  heading: Spot;
  facing: Spot;
  bitten: boolean;
  /** Those that a pinch would cut. */
  joints: { at: Spot; facing: Spot; urgent: boolean }[];
  /** The food, and then any that is still being swallowed. */
  food: { at: Spot; size: number }[];
  pellets: { at: Spot; opacity: number }[];
}

const WARNING_TICKS = 14;
const FADING_TICKS = 30;
const PULSE_TICKS = 4;

export function sceneOf(moment: Moment): Scene {
  const { now, phase } = moment;
  const splits = now.columns.map((column) => splitOf(column, now.clock.hold, phase));
  const changing = now.columns.flatMap((column, u) => (column.changeIn <= WARNING_TICKS ? [{ u, ...column }] : []));
  return {
    splits,
    closing: changing.filter(({ next }) => next === 0).map(({ u }) => ({ u, split: splits[u] ?? 0 })),
    opening: changing.filter(({ next }) => next !== 0).map(({ u, next }) => ({ u, split: next * FULL_SPLIT })),
    pulse: (1 - Math.cos((2 * Math.PI * (now.steps + phase)) / PULSE_TICKS)) / 2,
    ...snakeOf(moment),
    food: foodOf(moment),
    pellets: pelletsOf(moment),
  };
}

/** A wall grows in the tick after its join and shrinks in the tick before its pinch, so none is drawn while closed. */
function splitOf({ split, changeIn }: Column, hold: number, phase: number): number {
  const eased = phase * phase * (3 - 2 * phase);
  if (changeIn === 1) return split * FULL_SPLIT * (1 - eased);
  return split * FULL_SPLIT * (changeIn === hold ? eased : 1);
}

function snakeOf({ before, now, phase }: Moment) {
  const { body } = now;
  const [first = 0] = body;
  const moved = first !== before.body[0];
  const trail = moved ? [first, ...before.body.slice(0, body.length)] : body;
  const toGo = moved ? 1 - phase : 0;
  const grew = body.length > before.body.length;
  const span = body.length - 1 - (grew ? toGo : 0);
  const spine = spineOf(trail, toGo, toGo + span);

  const trodden = new Map(trail.map((cell, i) => [cell, i < body.length ? 1 : toGo]));
  trodden.set(first, 1 - toGo);

  const angle = (now.heading * Math.PI) / 4;
  const heading = { u: Math.cos(angle), v: Math.sin(angle) };
  const [head = centreOf(first), neck] = spine;
  const bitten = now.end === "bitten";
  const facing = neck && !bitten ? unit(shortWay(neck, head)) : heading;

  const joints = now.joints.flatMap((ticksLeft, i) => {
    if (ticksLeft === 0 || (i === 0 && toGo > 0.5)) return [];
    const from = centreOf(body[i + 1] ?? first);
    const step = shortWay(from, centreOf(body[i] ?? first));
    return [{ at: along(from, step, 0.5), facing: unit(step), urgent: ticksLeft <= WARNING_TICKS }];
  });
  return { spine, span, trodden, head, heading, facing, bitten, joints };
}

function foodOf({ before, now, phase }: Moment): Scene["food"] {
  const changed = now.food !== before.food;
  return [
    { cell: now.food, size: changed ? phase : 1 },
    { cell: before.food, size: changed ? 1 - phase * phase : 0 },
  ].flatMap(({ cell, size }) => (cell >= 0 && size > 0 ? [{ at: centreOf(cell), size }] : []));
}

function pelletsOf({ before, now, phase }: Moment): Scene["pellets"] {
  const swallowed = before.pellets.filter(({ cell }) => cell === now.body[0]);
  return [...now.pellets, ...swallowed].map(({ cell, life }) => ({
    at: centreOf(cell),
    opacity: Math.min(1, (life - phase) / FADING_TICKS),
  }));
}
