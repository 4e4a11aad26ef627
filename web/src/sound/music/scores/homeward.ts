// In the yu mode, ending on 6, and a rocking 6/8: two beats of three, like oars. The far shore is sighted, and
// the song that follows closes higher than the first.
import { blown, lead, type Piece, plucked, type Theme } from "../score";

const theme: Theme = { name: "homeward", key: 70, metre: 2 };

const opening = { tune: "6% 3 | 5-2 3~", roots: "6 | 6" };
const song = {
  tune: "6,-3 3-2 | 1-2 6,~ | 5,6,1 2-5 | 3~ --0 | 6^-5 3-5 | 2-3 1-6, | 2/-1 5,-1 | 6,~ --0",
  roots: "6 | 6 | 5 | 1 | 6 | 26 | 5 | 6",
};
const shore = {
  tune: "3%-5 6-1' | 6* 535 | 2'/-1' 6-5 | 6* --0 | 1'-6 5-6 | 3^-5 2-1 | 6,12 532 | 3~ --0",
  roots: "1 | 6 | 2 | 2 | 1 | 15 | 25 | 3",
};
const landing = {
  tune: "6,-3 3-2 | 123 6,~ | 5,6,1 235 | 6~ --0 | 1'^-6 5-3 | 2-3 5-3 | 2-3 1'-5 | 6~ --0",
  roots: "6 | 6 | 5 | 2 | 1 | 5 | 21 | 6",
};
const coda = { tune: "3-5 2-1 | 2/ 5, | 6,* - | - 0", roots: "1 | 5 | 6 | -" };

const OARS = "a-b c-b";
const WAKE = "abc dcb";
const SPRAY = "abcdec a-c-d-";
const LAST = "a-b c-b | a b | abc de- | ace -";

export const HOMEWARD: Piece[] = [
  {
    theme,
    name: "forFlute",
    tempo: 44,
    trim: 3.4,
    passages: [
      { section: opening, parts: [lead("zither", 0.75), plucked(OARS, 0.5)] },
      { section: song, parts: [lead("flute", 0.8), plucked(OARS, 0.5)] },
      { section: song, parts: [lead("flute", 0.9), plucked(WAKE, 0.48)] },
      { section: shore, parts: [lead("flute", 1), plucked(SPRAY, 0.45)], slowing: 1.08 },
      { section: landing, parts: [lead("flute", 0.9), lead("zither", 0.4, { octave: -1 }), plucked(OARS, 0.45)] },
      { section: coda, parts: [lead("flute", 0.7), plucked(LAST, 0.45)], slowing: 1.3 },
    ],
  },
  {
    theme,
    name: "forZither",
    tempo: 60,
    trim: 2.2,
    passages: [
      { section: opening, parts: [plucked(WAKE, 0.55)] },
      { section: song, parts: [lead("zither", 1), plucked(WAKE, 0.42)] },
      { section: shore, parts: [lead("zither", 1), plucked(SPRAY, 0.4)] },
      { section: song, parts: [lead("zither", 1, { octave: -1 }), plucked("a -", 0.5), blown("e - | c -", 0.4)] },
      { section: shore, parts: [lead("zither", 0.95), lead("flute", 0.4), plucked(SPRAY, 0.4)], slowing: 1.1 },
      { section: landing, parts: [lead("zither", 1, { tremolo: true }), plucked(WAKE, 0.45)] },
      { section: coda, parts: [lead("zither", 0.85), plucked(LAST, 0.45)], slowing: 1.5 },
    ],
  },
];
