// In the gong mode, ending on 1, and a broad 4/4. The verse climbs a little higher each time it sets out; the
// middle reaches the top of the sky and sinks to a half close.
import { blown, lead, type Piece, plucked, type Theme } from "../score";

const theme: Theme = { name: "moonrise", key: 67, metre: 4 };

const opening = { tune: "5% - 3 6, | 2~ - - 0", roots: "1 | 5" };
const verse = {
  tune: `3/ -5 2 16,  | 1~ - - 23 | 5 -6 35 32   | 2~ - - 0 |
         3 -5 6^ 1'6  | 5 35 2 -3 | 6, 12 32 6,  | 1~ - - 0`,
  roots: "1 | 61 | 36 | 5 | 6 | 12 | 62 | 1",
};
const middle = {
  tune: `6% -1' 2' 1'6 | 1'~ - 6 56    | 3'/ -2' 1'2' 65 | 6* - -0 05 |
         6 1'2' 3'* -  | 2'3' 1'6 5 -3 | 23 56 3^ 16,    | 2~ - - 0`,
  roots: "62 | 1 | 62 | 6 | 6 | 21 | 56 | 5",
};
const coda = { tune: "6, 12 3 5 | 6^ - 2' - | 1'* - - - | - - - 0", roots: "6 | 25 | 1 | -" };

const STILL = "a bc d c | ab c e d";
const RIPPLES = "ab cd ec dc";
const WAVES = "abcd e-dc abcd edcb";
const LAST = "a bc d c | a b a b | ab cd e - | acde - - -";

export const MOONRISE: Piece[] = [
  {
    theme,
    name: "forFlute",
    tempo: 63,
    trim: 3.3,
    passages: [
      { section: opening, parts: [lead("zither", 0.8), plucked("a b c -", 0.5)] },
      { section: verse, parts: [lead("flute", 0.85), plucked(STILL, 0.5)] },
      { section: middle, parts: [lead("flute", 1), plucked(RIPPLES, 0.5)], slowing: 1.06 },
      { section: verse, parts: [lead("flute", 0.9), lead("zither", 0.4, { octave: -1 }), plucked(RIPPLES, 0.4)] },
      { section: coda, parts: [lead("flute", 0.75), plucked(LAST, 0.45)], slowing: 1.35 },
    ],
  },
  {
    theme,
    name: "forZither",
    tempo: 84,
    trim: 2.8,
    passages: [
      { section: opening, parts: [plucked(RIPPLES, 0.55)] },
      { section: verse, parts: [lead("zither", 1), plucked(RIPPLES, 0.42)] },
      { section: verse, parts: [lead("zither", 0.85, { octave: 1 }), plucked(RIPPLES, 0.4), blown("c - b -", 0.35)] },
      { section: middle, parts: [lead("zither", 1, { tremolo: true }), plucked(WAVES, 0.4)], slowing: 1.08 },
      { section: verse, parts: [lead("zither", 1, { tremolo: true }), plucked(STILL, 0.5), blown("e - c -", 0.35)] },
      { section: coda, parts: [lead("zither", 0.85), plucked(LAST, 0.45)], slowing: 1.45 },
    ],
  },
];
