import type { Note } from "../synth/note";
import type { Ornament } from "./notation";
import { pitchOf } from "./scale";

const GRACE_SECONDS = 0.08;
const TREMOLO_SECONDS = 0.085;
const [GLISSANDO_STRINGS, GLISSANDO_SECONDS] = [7, 0.05];

interface Manner {
  key: number;
  step: number;
  ornament?: Ornament;
  /** Seconds for which it sounds beyond its written length. */
  ringing: number;
}

/** The notes that are played for one that is written. For a tremolo or a glissando, the flute has ways of its own. */
export function realise(written: Omit<Note, "pitch">, { key, step, ornament, ringing }: Manner): Note[] {
  const note = { ...written, pitch: pitchOf(key, step), seconds: written.seconds + ringing };
  const bent = { ...note, bend: note.pitch - pitchOf(key, step - 1) };
  const blown = note.voice === "flute";
  switch (ornament) {
    case undefined:
      return [note];
    case "vibrato":
      return [{ ...note, vibrato: true }];
    case "bend":
      return [bent];
    case "grace":
      return [
        { ...note, pitch: pitchOf(key, step + 1), seconds: GRACE_SECONDS, force: note.force * 0.7 },
        { ...note, at: note.at + GRACE_SECONDS, seconds: note.seconds - GRACE_SECONDS },
      ];
    case "tremolo":
      return blown ? [{ ...note, vibrato: true }] : tremolo(note, written.seconds);
    case "glissando":
      return blown ? [bent] : [...glissando(note, key, step), note];
  }
}

/** The thumb goes to and fro, and each stroke stops the one before. */
function tremolo(note: Note, seconds: number): Note[] {
  const strokes = Math.max(1, Math.floor(seconds / TREMOLO_SECONDS) - 1);
  return Array.from({ length: strokes }, (_, stroke) => {
    const swell = 0.4 + 0.15 * Math.sin((Math.PI * stroke) / strokes);
    return {
      ...note,
      at: note.at + (stroke + 0.08 * Math.sin(stroke * 2.4)) * TREMOLO_SECONDS,
      seconds: stroke === strokes - 1 ? 0.6 : TREMOLO_SECONDS / 2,
      force: note.force * (stroke === 0 ? 0.9 : swell * (stroke % 2 ? 0.85 : 1)),
    };
  });
}

/** A sweep up the strings that arrives on the beat. */
function glissando(note: Note, key: number, step: number): Note[] {
  return Array.from({ length: GLISSANDO_STRINGS }, (_, index) => ({
    ...note,
    at: note.at - (index + 1) * GLISSANDO_SECONDS,
    pitch: pitchOf(key, step - index - 1),
    seconds: 0.25,
    force: note.force * (0.42 - 0.035 * index),
  }));
}
