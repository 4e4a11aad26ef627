/** Numbers from 0 up to 1 that are the same on every run, so that what is measured is what is heard. */
export function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** White noise, different in each channel, with its amplitude at each second given by `envelope`. */
export function noise(options: AudioBufferOptions, envelope: (seconds: number) => number = () => 1): AudioBuffer {
  const buffer = new AudioBuffer(options);
  const random = seeded(1);
  for (let channel = 0; channel < buffer.numberOfChannels; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let i = 0; i < samples.length; i++) samples[i] = (2 * random() - 1) * envelope(i / options.sampleRate);
  }
  return buffer;
}
