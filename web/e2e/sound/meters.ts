// Measures sound at 48 kHz. A sound is its channels' samples.

export const RATE = 48_000;

export interface Levels {
  seconds: number;
  /** The largest sample. Above 1 it would clip. */
  peak: number;
  /** Integrated loudness in LUFS, by ITU-R BS.1770. */
  loudness: number;
  /** The larger of the channels' mean values. */
  offset: number;
  /** The longest stretch under -60 dB, in seconds, between the first sound and the last. */
  gap: number;
  /** The second at which the peak comes. */
  peakAt: number;
}

/** The two biquads of K-weighting, as b0, b1, b2, a1, a2. */
const WEIGHTING = [
  [1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585],
  [1, -2, 1, -1.99004745483398, 0.99007225036621],
] as const;
const TENTH = RATE / 10;

function weighted(samples: Float32Array): Float32Array {
  const out = samples.slice();
  for (const [b0, b1, b2, a1, a2] of WEIGHTING) {
    let [first, second] = [0, 0];
    for (let i = 0; i < out.length; i++) {
      const x = out[i] ?? 0;
      const y = b0 * x + first;
      first = b1 * x - a1 * y + second;
      second = b2 * x - a2 * y;
      out[i] = y;
    }
  }
  return out;
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The mean square of each tenth of a second, summed over the channels. */
function powers(channels: Float32Array[]): number[] {
  return Array.from({ length: Math.floor((channels[0]?.length ?? 0) / TENTH) }, (_, tenth) => {
    let sum = 0;
    for (const samples of channels) {
      for (let i = tenth * TENTH; i < (tenth + 1) * TENTH; i++) sum += (samples[i] ?? 0) ** 2;
    }
    return sum / TENTH;
  });
}

function loudnessOf(channels: Float32Array[]): number {
  const lufs = (power: number) => 10 * Math.log10(power) - 0.691;
  const tenths = powers(channels.map(weighted));
  const blocks = tenths.slice(3).map((_, start) => mean(tenths.slice(start, start + 4)));
  const audible = blocks.filter((power) => lufs(power) > -70);
  const gate = mean(audible) / 10;
  return lufs(mean(audible.filter((power) => power > gate)));
}

function gapIn(channels: Float32Array[]): number {
  const heard = powers(channels).flatMap((power, tenth) => (power > 1e-6 ? [tenth] : []));
  return Math.max(0, ...heard.map((tenth, index) => tenth - (heard[index - 1] ?? tenth) - 1)) / 10;
}

export function levelsOf(channels: Float32Array[]): Levels {
  const levels = { peak: 0, peakAt: 0, offset: 0 };
  for (const samples of channels) {
    let sum = 0;
    for (let i = 0; i < samples.length; i++) {
      const sample = samples[i] ?? 0;
      sum += sample;
      if (Math.abs(sample) > levels.peak) Object.assign(levels, { peak: Math.abs(sample), peakAt: i / RATE });
    }
    levels.offset = Math.max(levels.offset, Math.abs(sum) / samples.length);
  }
  return {
    ...levels,
    seconds: (channels[0]?.length ?? 0) / RATE,
    loudness: loudnessOf(channels),
    gap: gapIn(channels),
  };
}

/** How many cents from `hertz` the strongest frequency within a semitone of it is. */
export function centsFrom(hertz: number, samples: Float32Array): number {
  const windowed = samples.map((sample, i) => sample * Math.sin((Math.PI * i) / samples.length) ** 2);
  const strengths = Array.from({ length: 201 }, (_, index) => {
    // Goertzel's recurrence gives the power at one frequency.
    const factor = 2 * Math.cos((2 * Math.PI * hertz * 2 ** ((index - 100) / 1200)) / RATE);
    let last = 0;
    let now = 0;
    for (let i = 0; i < windowed.length; i++) {
      const next = (windowed[i] ?? 0) + factor * now - last;
      last = now;
      now = next;
    }
    return now * now + last * last - factor * now * last;
  });
  return strengths.indexOf(Math.max(...strengths)) - 100;
}
