import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Flight, Point } from "../../../wire/minpentai";
import { Glider } from "./art";
import { along, angleOf, type Orientation, stride, turnBetween } from "./orientation";
import { isLit, type Scene, same } from "./scene";

/** The way from the scene on show to the next. */
export interface Motion {
  next: Scene;
  /** From 0 to 1. Only the gliders follow it, so nothing else is redrawn within a step. */
  phase: ReadonlySignal<number>;
}

interface Pose {
  seat: number;
  at: Point;
  /** Degrees clockwise from the board's east. */
  angle: number;
  opacity: number;
  flying: boolean;
}

/** How far a glider leans into what turns it back, in squares. */
const LEAN = 0.3;

function resting(glider: Flight): Pose {
  return { seat: glider.seat, at: glider, angle: angleOf(glider.heading), opacity: 1, flying: false };
}

function moving(flight: Flight, scene: Scene, next: Scene, phase: number): Pose {
  const { seat, from } = flight;
  const fadeIn = isLit(scene, from) ? 1 : phase;
  const opacity = Math.min(fadeIn, flight.gone && !isLit(next, flight) ? 1 - phase : 1);
  if (same(from, flight)) {
    const before = scene.gliders.find((old) => !old.gone && old.seat === seat && same(old, from)) ?? flight;
    const angle = angleOf(before.heading);
    const radians = (angle * Math.PI) / 180;
    const at = along(from, { x: Math.cos(radians), y: Math.sin(radians) }, LEAN * Math.sin(Math.PI * phase));
    const turn = turnBetween(angle, angleOf(flight.heading)) * Math.min(1, Math.max(0, (phase - 0.35) / 0.4));
    return { seat, at, angle: angle + turn, opacity, flying: false };
  }
  // Two that meet head on stop nose to nose.
  const meets =
    flight.gone && next.gliders.some((other) => other.seat !== seat && same(other, from) && same(other.from, flight));
  const share = meets ? Math.min(phase, 0.2) : phase;
  const by = stride(from, flight);
  const at = share < 0.5 ? along(from, by, share) : along(flight, by, share - 1); // these differ only at the seam
  return { seat, at, angle: angleOf(flight.heading), opacity, flying: !meets };
}

interface Props {
  scene: Scene;
  orientation: Orientation;
  motion?: Motion | null;
}

export function Gliders({ scene, orientation, motion }: Props): JSX.Element {
  const phase = motion && !motion.next.opensRun ? motion.phase.value : 0;
  const poses =
    motion && phase > 0
      ? motion.next.gliders.map((flight) => moving(flight, scene, motion.next, phase))
      : scene.gliders.filter(({ gone }) => !gone).map(resting);
  const turn = angleOf(orientation.headingOnScreen("E"));
  return (
    <g class="mp-gliders">
      {poses.map(({ seat, at, angle, opacity, flying }, i) => (
        <g key={i} data-seat={seat} opacity={opacity} transform={`${orientation.place(at)} rotate(${angle + turn})`}>
          {flying && <path class="mp-wake" d="M-14-11-105 0-14 11z" />}
          <Glider seat={seat} />
        </g>
      ))}
    </g>
  );
}
