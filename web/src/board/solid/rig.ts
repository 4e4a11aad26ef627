// A camera's pose over time: it follows the user's hands at once, and glides when it is sent somewhere.

import { MathUtils, Quaternion } from "three";
import { wantsStillness } from "../../ui/motion";
import { between, orbited, type Pose, panned, wholeView, zoomed } from "./camera";
import type { Intents } from "./gestures";

const TURN_MS = 650;
const ZOOM_MS = 180;

export class Rig {
  private current: Pose = wholeView(new Quaternion());
  private glide: { from: Pose; to: Pose; start: number; duration: number } | undefined;

  readonly steering: Pick<Intents, "orbit" | "zoom" | "pan"> = {
    // A magnified shape turns more slowly, to stay under the finger.
    orbit: (right, down) => this.jumpTo(orbited(this.pose, right / this.pose.zoom, down / this.pose.zoom)),
    zoom: (factor, about) => this.jumpTo(zoomed(this.pose, factor, about)),
    pan: (shift) => this.jumpTo(panned(this.pose, shift)),
  };

  constructor(private readonly onMove: () => void) {}

  get pose(): Pose {
    return this.current;
  }

  /** Where it will come to rest. */
  get heading(): Pose {
    return this.glide?.to ?? this.current;
  }

  jumpTo(pose: Pose): void {
    this.current = pose;
    this.glide = undefined;
    this.onMove();
  }

  turnTo(pose: Pose): void {
    this.glideTo(pose, TURN_MS);
  }

  zoom(factor: number): void {
    this.glideTo(zoomed(this.heading, factor), ZOOM_MS);
  }

  /** A press catches a gliding shape, so that the tap lands where it was aimed. */
  halt(): void {
    if (this.glide) this.jumpTo(this.current);
  }

  /** Moves on to a time, and says whether there is further to go. */
  advance(now: number): boolean {
    const { glide } = this;
    if (!glide) return false;
    const share = MathUtils.smoothstep(now, glide.start, glide.start + glide.duration);
    this.current = between(glide.from, glide.to, share);
    if (share === 1) this.glide = undefined;
    return share < 1;
  }

  private glideTo(to: Pose, duration: number): void {
    if (!wantsStillness()) this.glide = { from: this.current, to, start: performance.now(), duration };
    else this.current = to;
    this.onMove();
  }
}
