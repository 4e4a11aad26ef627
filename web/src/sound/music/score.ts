// What a score is made of: a theme, and arrangements that say who plays what in each of its sections.
import type { VoiceName } from "../synth/note";

export interface Section {
  tune: string;
  /** The root of each bar's chord. Two in a bar share it equally. */
  roots: string;
}

export interface Theme {
  name: "moonrise" | "osmanthus" | "lanterns" | "homeward";
  /** The MIDI number of degree 1. */
  key: number;
  /** Beats in a bar. */
  metre: number;
}

export interface Part {
  voice: VoiceName;
  force: number;
  /** Bars of chord notes, repeated through the section. Without it, the part has the tune. */
  figure?: string;
  octave?: number;
  /** Whether the zither sustains every long note by tremolo. */
  tremolo?: boolean;
}

export interface Passage {
  section: Section;
  parts: Part[];
  /** How many times longer a beat is at its end than at its start. */
  slowing?: number;
}

export interface Piece {
  theme: Theme;
  name: "forFlute" | "forZither";
  /** Beats a minute. */
  tempo: number;
  /** The decibels that bring it level with the others. */
  trim: number;
  passages: Passage[];
}

export function lead(voice: VoiceName, force: number, manner: Pick<Part, "octave" | "tremolo"> = {}): Part {
  return { voice, force, ...manner };
}

export function plucked(figure: string, force: number): Part {
  return { voice: "zither", force, figure };
}

/** Long notes on the flute, behind the zither's tune. */
export function blown(figure: string, force: number): Part {
  return { voice: "flute", force, figure, octave: 1 };
}
