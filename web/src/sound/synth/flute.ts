import { noise } from "./noise";
import { centsOff, ease, hertzOf, type Note, shape, type Voice } from "./note";

const HARMONICS = [0, 1, 0.3, 0.2, 0.06, 0.045, 0.015, 0.008];
const LEVEL = 0.115;
/** It reaches into the next note, which slurs the two. */
const RELEASE_SECONDS = 0.07;
const [VIBRATO_CENTS, WIDE_VIBRATO_CENTS] = [9, 17];

/** A soft start, a swell, and on a long note a dying away. */
function breathOf({ seconds }: Note, time: number): number {
  const attack = ease(time, 0, Math.min(0.09, seconds / 3));
  const swell = 0.85 + 0.15 * ease(time, 0, 0.5) - 0.5 * ease(time, Math.max(0.6, seconds / 2), seconds + 0.7);
  const tremble = 1 + 0.07 * ease(time, 0.3, 0.9) * Math.sin(2 * Math.PI * 5.1 * time);
  return attack * swell * tremble * (1 - ease(time, seconds - 0.03, seconds + RELEASE_SECONDS));
}

export function flute(context: BaseAudioContext, out: AudioNode): Voice {
  const { sampleRate } = context;
  const periodicWave = new PeriodicWave(context, { real: HARMONICS.map(() => 0), imag: HARMONICS });
  const air = noise({ length: 2 * sampleRate, sampleRate });
  return (note, when) => {
    const frequency = hertzOf(note.pitch);
    const seconds = note.seconds + RELEASE_SECONDS;
    const tone = new OscillatorNode(context, { periodicWave, frequency });
    const hiss = new AudioBufferSourceNode(context, { buffer: air, loop: true });
    const pipe = new BiquadFilterNode(context, { type: "bandpass", frequency: 2 * frequency, Q: 2.5 });
    const chiff = new GainNode(context, { gain: 1.2 });
    const breath = new GainNode(context, { gain: 0 });
    shape(tone.detune, when, seconds, (time) =>
      centsOff(note, note.vibrato ? WIDE_VIBRATO_CENTS : VIBRATO_CENTS, time),
    );
    shape(breath.gain, when, seconds, (time) => LEVEL * note.force * breathOf(note, time));
    chiff.gain.setTargetAtTime(0.5, when, 0.07);
    tone.connect(breath).connect(out);
    hiss.connect(pipe).connect(chiff).connect(breath);
    tone.onended = () => breath.disconnect();
    tone.start(when);
    hiss.start(when, note.at % air.duration);
    for (const source of [tone, hiss]) source.stop(when + seconds);
  };
}
