import { centsOff, hertzOf, shape, type Voice } from "./note";
import { ring } from "./ring";

/** One computed string serves this many neighbouring semitones, a little faster or slower. */
const SEMITONES_A_STRING = 3;
/** Where along the string it is plucked. Near the bridge is bright. */
const PLUCKED_AT = 0.13;
const STIFFNESS = 0.00006;
const HIGHEST_HERTZ = 7000;
const VIBRATO_CENTS = 24;
/** The time constant of a finger's damping, and how many of them make silence. */
const [DAMPING_SECONDS, DAMPINGS] = [0.09, 7];

const strings = new Map<number, AudioBuffer>();

function stringOf(pitch: number, sampleRate: number): AudioBuffer {
  const fundamental = hertzOf(pitch);
  const sustain = 0.85 * (220 / fundamental) ** 0.4;
  const partials = Math.min(18, Math.floor(HIGHEST_HERTZ / fundamental));
  const modes = Array.from({ length: partials }, (_, index) => {
    const n = index + 1;
    const hertz = fundamental * n * Math.sqrt(1 + STIFFNESS * (n * n - 1));
    // The ear cannot tell a partial's sign, and turning some over lowers the peak by 3 dB.
    const amplitude = ((n % 4 ? 0.2 : -0.2) * Math.sin(Math.PI * n * PLUCKED_AT)) / n ** 1.25;
    const decay = sustain / (1 + 0.12 * index + (hertz / 2600) ** 2);
    // A string swings in two planes: one gives its strength to the soundboard at once, and the other sings on.
    return [
      { at: 0, hertz, amplitude: amplitude * 0.8, decay: decay / 6 },
      { at: 0, hertz, amplitude, decay },
    ];
  });
  const knock = { at: 0, hertz: 170, amplitude: 0.02, decay: 0.015 };
  return ring([...modes.flat(), knock], sampleRate, 5);
}

export function zither(context: BaseAudioContext, out: AudioNode): Voice {
  return (note, when) => {
    const string = SEMITONES_A_STRING * Math.round(note.pitch / SEMITONES_A_STRING);
    const buffer = strings.get(string) ?? stringOf(string, context.sampleRate);
    strings.set(string, buffer);
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: 2 ** ((note.pitch - string) / 12) });
    const hand = new GainNode(context, { gain: note.force });
    const seconds = note.seconds + DAMPINGS * DAMPING_SECONDS;
    if (note.bend || note.vibrato) {
      shape(source.detune, when, seconds, (time) => centsOff(note, note.vibrato ? VIBRATO_CENTS : 0, time));
    }
    hand.gain.setTargetAtTime(0, when + note.seconds, DAMPING_SECONDS);
    source.connect(hand).connect(out);
    source.onended = () => hand.disconnect();
    source.start(when);
    source.stop(when + seconds);
  };
}
