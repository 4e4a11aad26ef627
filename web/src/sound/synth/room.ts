import { flute } from "./flute";
import { noise } from "./noise";
import { ease, type Voice, type VoiceName } from "./note";
import { zither } from "./zither";

const ECHO_SECONDS = 1.4;

/** The two players, a little apart, in a small wooden hall. */
export function room(context: BaseAudioContext, out: AudioNode): Record<VoiceName, Voice> {
  const { sampleRate } = context;
  const buffer = noise(
    { numberOfChannels: 2, length: Math.round(ECHO_SECONDS * sampleRate), sampleRate },
    (time) => ease(time, 0.012, 0.03) * 1000 ** (-time / ECHO_SECONDS),
  );
  const walls = new BiquadFilterNode(context, { type: "lowpass", frequency: 3200, Q: -3 });
  walls
    .connect(new ConvolverNode(context, { buffer }))
    .connect(new GainNode(context, { gain: 0.9 }))
    .connect(out);
  const seat = (pan: number) => {
    const place = new GainNode(context);
    place.connect(new StereoPannerNode(context, { pan })).connect(out);
    place.connect(walls);
    return place;
  };
  return { flute: flute(context, seat(0.2)), zither: zither(context, seat(-0.2)) };
}
