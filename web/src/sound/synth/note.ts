export type VoiceName = "flute" | "zither";

export interface Note {
  voice: VoiceName;
  /** In seconds from the start of the piece. */
  at: number;
  seconds: number;
  /** A MIDI number: 69 is the A of 440 Hz. */
  pitch: number;
  /** From 0 to about 1. */
  force: number;
  /** The semitones from which it bends up to its pitch. */
  bend?: number;
  vibrato?: boolean;
}

/** Plays a note at a time on its context's clock. */
export type Voice = (note: Note, when: number) => void;

export function hertzOf(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12);
}

/** From 0 to 1 between two times, with no corner at either. */
export function ease(time: number, from: number, to: number): number {
  const part = Math.min(1, Math.max(0, (time - from) / (to - from)));
  return part * part * (3 - 2 * part);
}

const POINTS_A_SECOND = 120;

/** Makes a parameter follow a function of the seconds since `when`. */
export function shape(parameter: AudioParam, when: number, seconds: number, curve: (time: number) => number): void {
  const steps = Math.ceil(seconds * POINTS_A_SECOND);
  const values = Float32Array.from({ length: steps + 1 }, (_, step) => curve((step * seconds) / steps));
  parameter.setValueCurveAtTime(values, when, seconds);
}

/** How many cents a note is from its pitch: first its bend, and later a vibrato of `depth` cents. */
export function centsOff({ bend = 0, seconds }: Note, depth: number, time: number): number {
  const bent = -100 * bend * (1 - ease(time, 0.04, Math.min(0.24, 0.05 + seconds / 2)));
  return bent + depth * ease(time, 0.3, 0.9) * Math.sin(2 * Math.PI * 5.1 * time);
}
