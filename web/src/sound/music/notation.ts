// Reads numbered notation. docs/sound.md describes it.

/** The five notes of the scale, and in a figure the five of a chord, from the bottom. */
const DEGREES = "12356";
export const CHORD_NOTES = "abcde";

const ORNAMENTS = { "~": "vibrato", "/": "bend", "^": "grace", "*": "tremolo", "%": "glissando" } as const;

export type Ornament = (typeof ORNAMENTS)[keyof typeof ORNAMENTS];

export interface Written {
  /** In beats from the start of the line. */
  at: number;
  beats: number;
  /** Its place in the alphabet, with five more for each octave up. */
  step: number;
  ornament?: Ornament;
}

interface Line {
  bars: number;
  notes: Written[];
}

/** Throws an error that names the bar, unless every bar has just `metre` beats. */
export function readLine(text: string, metre: number, alphabet = DEGREES): Line {
  const symbol = new RegExp(`([${alphabet}])('*|,*)([~/^*%]?)(?![',])|[-0]`, "g");
  const bars = text.split("|");
  const notes: Written[] = [];
  let held: Written | undefined;
  bars.forEach((bar, index) => {
    const words = bar.match(/\S+/g) ?? [];
    if (words.length !== metre) throw new Error(`bar ${index + 1} has ${words.length} beats, not ${metre}`);
    words.forEach((word, beat) => {
      if (word.replace(symbol, "")) throw new Error(`bar ${index + 1}: cannot read ${word}`);
      const symbols = [...word.matchAll(symbol)];
      const beats = 1 / symbols.length;
      symbols.forEach(([whole, letter, octaves = "", sign], part) => {
        if (letter) {
          const step = alphabet.indexOf(letter) + 5 * octaves.length * (octaves.startsWith(",") ? -1 : 1);
          const ornament = ORNAMENTS[sign as keyof typeof ORNAMENTS];
          held = { at: index * metre + beat + part * beats, beats, step, ...(ornament && { ornament }) };
          notes.push(held);
        } else if (whole === "0") held = undefined;
        else if (held) held.beats += beats;
      });
    });
  });
  return { bars: bars.length, notes };
}
