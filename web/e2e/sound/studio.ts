// Runs in the browser: renders the app's own sounds through an OfflineAudioContext, at full volume.
import { type Effect, RECIPES, sound } from "../../src/sound/effects/recipes";
import { arrange } from "../../src/sound/music/arrange";
import { PIECES, pieceNamed } from "../../src/sound/music/pieces";
import { ADVANCE_SECONDS, Rendition } from "../../src/sound/music/rendition";
import { flute } from "../../src/sound/synth/flute";
import type { VoiceName } from "../../src/sound/synth/note";
import { zither } from "../../src/sound/synth/zither";
import { centsFrom, type Levels, levelsOf, RATE } from "./meters";

let latest: Float32Array[] = [];

async function render(seconds: number, perform: (context: OfflineAudioContext) => void): Promise<Float32Array[]> {
  const context = new OfflineAudioContext(2, Math.ceil(seconds * RATE), RATE);
  perform(context);
  const buffer = await context.startRendering();
  latest = [buffer.getChannelData(0), buffer.getChannelData(1)];
  return latest;
}

/** A piece or an excerpt, with its notes handed over second by second as they are live. */
async function piece(name: string, from = 0, seconds = arrange(pieceNamed(name)).seconds): Promise<Levels> {
  const channels = await render(seconds, (context) => {
    const rendition = new Rendition(context, pieceNamed(name), from);
    rendition.setVolume(1);
    rendition.advance();
    for (let time = ADVANCE_SECONDS; time < seconds - ADVANCE_SECONDS; time += ADVANCE_SECONDS) {
      void context.suspend(time).then(() => {
        rendition.advance();
        return context.resume();
      });
    }
  });
  return levelsOf(channels);
}

/** The peak of each effect, and of a capture that ends a game. */
async function effects(): Promise<Record<string, number>> {
  const singly = Object.keys(RECIPES).map((effect) => [effect as Effect]);
  const together: Effect[][] = [
    ["stoneCapture", "end"],
    ["pieceCapture", "check"],
    ["crash", "end"],
  ];
  const peaks: Record<string, number> = {};
  for (const group of [...singly, ...together]) {
    const channels = await render(1, (context) => {
      for (const effect of group) sound(context, effect);
    });
    peaks[group.join("+")] = levelsOf(channels).peak;
  }
  return peaks;
}

/** The furthest that a voice is out of tune, in cents, over every pitch that the scores give it. */
async function mistuning(voice: VoiceName): Promise<number> {
  const notes = [...PIECES.values()].flatMap((each) => arrange(each).notes).filter((note) => note.voice === voice);
  let worst = 0;
  for (const pitch of new Set(notes.map((note) => note.pitch))) {
    const [left = new Float32Array()] = await render(0.3, (context) =>
      ({ flute, zither })[voice](context, context.destination)({ voice, at: 0, seconds: 1, pitch, force: 1 }, 0),
    );
    worst = Math.max(worst, Math.abs(centsFrom(261.6256 * 2 ** (pitch / 12 - 5), left)));
  }
  return worst;
}

/** What was last rendered, as interleaved 16-bit samples in base64. */
function samples(): string {
  const pcm = new Int16Array(2 * (latest[0]?.length ?? 0)).map((_, i) => 32767 * (latest[i % 2]?.[i >> 1] ?? 0));
  return (new Uint8Array(pcm.buffer) as unknown as { toBase64: () => string }).toBase64();
}

const studio = { piece, effects, mistuning, samples };
export type Studio = typeof studio;
Object.assign(globalThis, { studio });
