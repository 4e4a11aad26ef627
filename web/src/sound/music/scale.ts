// The pentatonic scale. A step counts its notes from degree 1, five to the octave.

const SEMITONES = [0, 2, 4, 7, 9];
/** The zither's lowest string, as a MIDI number. */
const LOWEST = 43;

function degreeOf(step: number): number {
  return ((step % 5) + 5) % 5;
}

export function pitchOf(key: number, step: number): number {
  return key + 12 * Math.floor(step / 5) + (SEMITONES[degreeOf(step)] ?? 0);
}

/** The steps above a root: its fifth, its octave, a note of colour and the fifth again. Over 3 the fifth is a sixth. */
const OPEN_CHORD = [0, 3, 5, 6, 8];
/** Only degree 1 has a major third in the scale. */
const MAJOR_CHORD = [0, 3, 5, 7, 8];

/** The step of a chord's note, counted from 0, with the root in the zither's lowest octave. */
export function chordNote(key: number, root: number, index: number): number {
  const bass = root - 5 * Math.floor((pitchOf(key, root) - LOWEST) / 12);
  const chord = degreeOf(root) === 0 ? MAJOR_CHORD : OPEN_CHORD;
  return bass + 5 * Math.floor(index / 5) + (chord[degreeOf(index)] ?? 0);
}
