/** A sine wave that starts `at` a time and dies away by a factor of e every `decay` seconds. */
export interface Mode {
  at: number;
  hertz: number;
  amplitude: number;
  decay: number;
}

/** By then a mode has fallen 60 dB. */
const DECAYS = 7;
const FADE_SECONDS = 0.02;

/** The sound of something struck or plucked, as the sum of its modes. Unlike a delay line, it is exactly in tune. */
export function ring(modes: readonly Mode[], sampleRate: number, longest = 4): AudioBuffer {
  const seconds = Math.min(longest, Math.max(...modes.map(({ at, decay }) => at + DECAYS * decay)));
  const buffer = new AudioBuffer({ length: Math.ceil(seconds * sampleRate), sampleRate });
  const samples = buffer.getChannelData(0);
  for (const { at, hertz, amplitude, decay } of modes) {
    if (hertz >= sampleRate / 2) continue;
    const turn = (2 * Math.PI * hertz) / sampleRate;
    const loss = Math.exp(-1 / (decay * sampleRate));
    // Each sample of a damped sine follows from the two before it.
    const [a, b] = [2 * loss * Math.cos(turn), loss * loss];
    let last = 0;
    let now = amplitude * loss * Math.sin(turn);
    const end = Math.min(samples.length, (at + DECAYS * decay) * sampleRate);
    for (let i = Math.round(at * sampleRate) + 1; i < end; i++) {
      samples[i] = (samples[i] ?? 0) + now;
      const next = a * now - b * last;
      last = now;
      now = next;
    }
  }
  const fade = Math.min(samples.length, Math.round(FADE_SECONDS * sampleRate));
  const tail = samples.subarray(-fade);
  tail.set(tail.map((sample, i) => sample * (1 - (i + 1) / fade)));
  return buffer;
}
