// In the shang mode, ending on 2, and a swaying 3/4. A question falls to the low 6, its answer comes home, and a
// gust lifts the same rhythm an octave.
import { blown, lead, type Piece, plucked, type Theme } from "../score";

const theme: Theme = { name: "osmanthus", key: 65, metre: 3 };

const opening = { tune: "6% - 53 | 2~ - - | 5 - 31 | 6,~ - 0", roots: "2 | 2 | 1 | 6" };
const question = {
  tune: "2 - 35 | 6^ -5 3 | 53 2 1 | 2~ - 0 | 6, -1 2 | 5/ -6 32 | 1 3 16, | 6,~ - 0",
  roots: "2 | 6 | 1 | 2 | 6 | 5 | 1 | 6",
};
const answer = {
  tune: "2 - 35 | 6 -1' 2' | 1'6 5 3 | 5~ - 0 | 6^ -5 32 | 1 -2 6, | 5,6, 1 3/ | 2~ - 0",
  roots: "2 | 2 | 1 | 5 | 2 | 6 | 1 | 2",
};
const gust = {
  tune: "2'% - 1'2' | 6* - 56 | 1' -2' 3'/ | 2'* - 0 | 1' -6 51' | 6^ -5 3 | 23 5 1' | 6~ - 0",
  roots: "5 | 2 | 1 | 5 | 1 | 6 | 5 | 6",
};
const coda = { tune: "5,6, 1 3 | 5 6 1' | 2'* - - | - - 0", roots: "1 | 6 | 2 | -" };

const SWAY = "a c b | a d c";
const DRIFT = "ab cd ec";
const DANCE = "a 0c ec | a 0b dc";
const LAST = "a b c | a b c | ab cd e | abce - -";

export const OSMANTHUS: Piece[] = [
  {
    theme,
    name: "forFlute",
    tempo: 108,
    trim: 2.7,
    passages: [
      { section: opening, parts: [lead("zither", 0.8), plucked(DANCE, 0.5)] },
      { section: question, parts: [lead("flute", 0.85), plucked(DANCE, 0.5)] },
      { section: answer, parts: [lead("flute", 0.9), plucked(DANCE, 0.5)] },
      { section: gust, parts: [lead("flute", 1), plucked(DRIFT, 0.5)] },
      { section: question, parts: [lead("zither", 0.95, { octave: 1 }), plucked(SWAY, 0.55)] },
      { section: answer, parts: [lead("flute", 0.85), plucked(SWAY, 0.55)] },
      { section: gust, parts: [lead("flute", 1), lead("zither", 0.45), plucked(DRIFT, 0.45)], slowing: 1.1 },
      { section: answer, parts: [lead("flute", 0.9), plucked(DANCE, 0.5)] },
      { section: coda, parts: [lead("flute", 0.75), plucked(LAST, 0.45)], slowing: 1.5 },
    ],
  },
  {
    theme,
    name: "forZither",
    tempo: 76,
    trim: 3.7,
    passages: [
      { section: opening, parts: [lead("flute", 0.5), plucked("a - b", 0.5)] },
      { section: question, parts: [lead("zither", 1), plucked("a - b", 0.55)] },
      { section: answer, parts: [lead("zither", 1), plucked(SWAY, 0.48)] },
      { section: gust, parts: [lead("zither", 1, { tremolo: true }), plucked(DRIFT, 0.42)], slowing: 1.1 },
      { section: question, parts: [lead("zither", 0.9, { octave: 1 }), plucked(SWAY, 0.45), blown("c - -", 0.32)] },
      { section: answer, parts: [lead("zither", 1), plucked(DRIFT, 0.38), blown("e - - | c - -", 0.3)] },
      { section: coda, parts: [lead("zither", 0.85), plucked(LAST, 0.45)], slowing: 1.35 },
    ],
  },
];
