// Turns a score into notes with times, as two players would phrase it.
import { seeded } from "../synth/noise";
import type { Note } from "../synth/note";
import { CHORD_NOTES, readLine, type Written } from "./notation";
import { realise } from "./ornaments";
import { chordNote } from "./scale";
import type { Part, Passage, Piece, Theme } from "./score";

interface Arranged {
  /** In order of time. */
  notes: Note[];
  seconds: number;
}

/** Room for an opening glissando, and for the last chord to die away. */
const [LEAD_IN_SECONDS, TAIL_SECONDS] = [0.6, 2.5];
/** A string is left to ring for this long after its written end. */
const RING_SECONDS = 0.3;

export function arrange({ theme, tempo, passages }: Piece): Arranged {
  const random = seeded(theme.key);
  const notes: Note[] = [];
  let start = LEAD_IN_SECONDS;
  for (const passage of passages) {
    const beats = readLine(passage.section.tune, theme.metre).bars * theme.metre;
    const growth = ((passage.slowing ?? 1) - 1) / beats;
    const timeOf = (beat: number) => start + (60 / tempo) * (beat + (growth * beat * beat) / 2);
    for (const part of passage.parts) {
      for (const written of lineOf(theme, passage, part)) {
        const at = timeOf(written.at) + 0.012 * random();
        const seconds = timeOf(written.at + written.beats) - timeOf(written.at);
        const force = part.force * stress(written.at, theme.metre) * (0.94 + 0.12 * random());
        const step = written.step + 5 * (part.octave ?? 0);
        const ornament = part.tremolo && written.beats >= 1.5 ? "tremolo" : written.ornament;
        const ringing = part.voice === "zither" ? RING_SECONDS : 0;
        notes.push(...realise({ voice: part.voice, at, seconds, force }, { key: theme.key, step, ornament, ringing }));
      }
    }
    start = timeOf(beats);
  }
  return { notes: notes.sort((a, b) => a.at - b.at), seconds: start + TAIL_SECONDS };
}

/** Strong beats are stronger, and every four bars rise and fall. */
function stress(beat: number, metre: number): number {
  const accent = beat % metre === 0 ? 1 : Number.isInteger(beat) ? 0.92 : 0.84;
  return accent * (0.88 + 0.12 * Math.sin(Math.PI * ((beat / (4 * metre)) % 1)));
}

function lineOf({ key, metre }: Theme, { section }: Passage, { figure, voice }: Part): Written[] {
  const tune = readLine(section.tune, metre);
  if (!figure) return tune.notes;
  const roots = readLine(section.roots, 1);
  const pattern = readLine(figure, metre, CHORD_NOTES);
  if (roots.bars !== tune.bars) throw new Error(`${tune.bars} bars of tune have ${roots.bars} of chords`);
  if (tune.bars % pattern.bars) throw new Error(`a figure of ${pattern.bars} bars does not fill ${tune.bars}`);
  return Array.from({ length: tune.bars / pattern.bars }).flatMap((_, repeat) =>
    pattern.notes.map((note) => {
      const at = note.at + repeat * pattern.bars * metre;
      const root = roots.notes.findLast((chord) => chord.at * metre <= at);
      if (!root) throw new Error("a section must begin with a chord");
      // The strings of a chord are left open until it changes.
      const open = voice === "zither" ? (root.at + root.beats) * metre - at : 0;
      return { ...note, at, beats: Math.max(note.beats, open), step: chordNote(key, root.step, note.step) };
    }),
  );
}
