import { batch, signal } from "@preact/signals";
import { wantsStillness } from "../../../ui/motion";
import type { Shown } from "../board/Drawing";
import type { Scene } from "../board/scene";
import { soundHits } from "./sounds";

const STEP_MS = 170;
/** A step in which nothing is seen to move. */
const QUIET_STEP_MS = 55;
/** Pauses in which to take in new pieces, a fallen tower and the last scene. */
const OPENING_MS = 520;
const FALL_MS = 320;
const CLOSING_MS = 380;
/** How many scenes a burst may outlast. */
const FADING_SCENES = 8;

function holdOn(scene: Scene): number {
  if (scene.opensRun) return OPENING_MS;
  return scene.hits.some(({ kind }) => kind === "destroy") ? FALL_MS : 0;
}

function timeToReach(next: Scene | undefined): number {
  if (!next || next.opensRun) return CLOSING_MS;
  return next.gliders.length > 0 || next.hits.length > 0 ? STEP_MS : QUIET_STEP_MS;
}

/** Shows a series of scenes in time. Where motion is reduced, gliders jump from square to square. */
export class Playback {
  readonly index = signal(0);
  readonly playing = signal(false);
  private readonly phase = signal(0);
  /** Where the present stretch of playing began. */
  private from = 0;
  private request = 0;

  constructor(readonly scenes: readonly [Scene, ...Scene[]]) {}

  get last(): number {
    return this.scenes.length - 1;
  }

  get scene(): Scene {
    return this.scenes[this.index.value] ?? this.scenes[0];
  }

  get shown(): Shown {
    const [index, scene] = [this.index.value, this.scene];
    if (!this.playing.value || wantsStillness()) return { scene };
    const next = this.scenes[index + 1];
    const recent = this.scenes.slice(Math.max(this.from, index - FADING_SCENES), index + 1);
    return { scene, recent, motion: next && { next, phase: this.phase } };
  }

  /** Plays on from where it is, or from the start if that is the end. */
  play(): void {
    this.goTo(this.index.peek() === this.last ? 0 : this.index.peek());
    this.from = this.index.peek();
    this.playing.value = true;
    let began: number | undefined;
    const tick = (now: number) => {
      began ??= now;
      // A hidden tab gets no frames, and catches up on its return.
      for (let index = this.index.peek(); index <= this.last; index++) {
        const [hold, travel] = [holdOn(this.scenes[index] ?? this.scenes[0]), timeToReach(this.scenes[index + 1])];
        const phase = (now - began - hold) / travel;
        if (phase < 1) {
          if (index > this.index.peek()) soundHits(this.scenes[index]?.hits ?? []);
          this.show(index, Math.max(0, phase));
          this.request = requestAnimationFrame(tick);
          return;
        }
        began += hold + travel;
      }
      this.goTo(this.last);
    };
    this.request = requestAnimationFrame(tick);
  }

  pause(): void {
    this.goTo(this.index.peek());
  }

  goTo(index: number): void {
    cancelAnimationFrame(this.request);
    batch(() => {
      this.playing.value = false;
      this.show(Math.max(0, Math.min(this.last, index)), 0);
    });
  }

  private show(index: number, phase: number): void {
    batch(() => {
      this.index.value = index;
      this.phase.value = phase;
    });
  }
}
