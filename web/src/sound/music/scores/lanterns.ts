// In the zhi mode, ending on 5, and a quick 2/4. The procession skips off the beat; between its returns, calls
// cross the street and are answered.
import { blown, lead, type Piece, plucked, type Theme } from "../score";

const theme: Theme = { name: "lanterns", key: 72, metre: 2 };

const opening = { tune: "5%5 02 | 55 02 | 3532 16, | 5, 0", roots: "5 | 5 | 6 | 5" };
const procession = {
  tune: `5,1 -2  | 3532 1    | 21 6,12-   | 5,~ -0 | 6,2 -3 | 5653 2  | 35 3213    | 2~ -0 |
         5,1 -2  | 3532 16,  | 12 35      | 6^ -5  | 3-53 21 | 6,123 16, | 2-16, 5,6, | 5,~ -0`,
  roots: "5 | 1 | 2 | 5 | 2 | 5 | 1 | 5 | 5 | 6 | 1 | 2 | 1 | 6 | 2 | 5",
};
const calls = {
  tune: `6% 56  | 3* -0 | 5/ 35 | 2* -0 | 3235 66 | 1'6 5  | 6535 23 | 5~ -0 |
         1'% 61' | 5* -0 | 6/ 56 | 2* -0 | 1235 32 | 16, 1 | 26, 13  | 2~ -0`,
  roots: "6 | 6 | 1 | 5 | 6 | 1 | 2 | 5 | 1 | 1 | 2 | 2 | 1 | 6 | 6 | 5",
};
const coda = { tune: "6,123 16, | 1235 32 | 35 6^ | 1' 6 | 5* - | - 0", roots: "6 | 1 | 6 | 2 | 5 | -" };

const STEP = "ac bc";
const DRUM = "a-cc bd | a-cc ec";
const STROLL = "a bc | d c";
const LAST = "ac bc | ac bc | a c | a b | abce - | - -";

export const LANTERNS: Piece[] = [
  {
    theme,
    name: "forFlute",
    tempo: 74,
    trim: 2.9,
    passages: [
      { section: opening, parts: [lead("zither", 0.75), plucked("a b", 0.5)] },
      { section: procession, parts: [lead("flute", 0.85), plucked(STROLL, 0.5)] },
      { section: calls, parts: [lead("flute", 0.9), plucked("a c | abcd ec", 0.5)], slowing: 1.06 },
      { section: calls, parts: [lead("zither", 1, { octave: -1 }), plucked("a -", 0.5), blown("e -", 0.45)] },
      { section: procession, parts: [lead("flute", 0.9), plucked("ab cd | ad cb", 0.48)] },
      { section: coda, parts: [lead("flute", 0.75), plucked(LAST, 0.45)], slowing: 1.4 },
    ],
  },
  {
    theme,
    name: "forZither",
    tempo: 106,
    trim: 0.5,
    passages: [
      { section: opening, parts: [lead("zither", 0.9), plucked(STEP, 0.45)] },
      { section: procession, parts: [lead("zither", 1), plucked(STEP, 0.45)] },
      { section: procession, parts: [lead("zither", 0.9), lead("zither", 0.5, { octave: -1 }), plucked(DRUM, 0.4)] },
      { section: calls, parts: [lead("zither", 1), plucked("a c | abcd ec", 0.45)] },
      { section: calls, parts: [lead("flute", 0.65), plucked(DRUM, 0.5)] },
      { section: procession, parts: [lead("zither", 0.95), lead("flute", 0.4), plucked(DRUM, 0.45)] },
      { section: coda, parts: [lead("zither", 0.95), lead("flute", 0.4), plucked(LAST, 0.5)], slowing: 1.4 },
    ],
  },
];
