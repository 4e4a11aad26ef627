import type { Note, Voice, VoiceName } from "../synth/note";
import { room } from "../synth/room";
import { arrange } from "./arrange";
import type { Piece } from "./score";

/** How often `advance` should be called. A background tab's timers are no slower. */
export const ADVANCE_SECONDS = 1;
/** Notes are handed to the audio thread this far ahead, so that a busy page does not disturb them. */
const AHEAD_SECONDS = 3.5;
/** Time in which to hand over the first notes. */
const START_SECONDS = 0.15;
/** The time constant of a change of volume. */
const FADE_SECONDS = 0.03;

/** One playing of a piece, from some second of it, live or offline. */
export class Rendition {
  private readonly fader: GainNode;
  private readonly voices: Record<VoiceName, Voice>;
  private readonly waiting: Note[];
  private readonly length: number;
  /** The context's time at the piece's second 0. */
  private readonly origin: number;

  constructor(
    private readonly context: BaseAudioContext,
    private readonly piece: Piece,
    private readonly from: number,
  ) {
    const { notes, seconds } = arrange(piece);
    this.waiting = notes.filter(({ at }) => at >= from);
    this.length = seconds;
    this.fader = new GainNode(context, { gain: 0 });
    this.fader.connect(context.destination);
    this.voices = room(context, this.fader);
    this.origin = context.currentTime + START_SECONDS - from;
  }

  get seconds(): number {
    return Math.max(this.from, this.context.currentTime - this.origin);
  }

  get over(): boolean {
    return this.seconds >= this.length;
  }

  /** From 0 to 1. */
  setVolume(volume: number): void {
    this.fader.gain.setTargetAtTime(volume * 10 ** (this.piece.trim / 20), this.context.currentTime, FADE_SECONDS);
  }

  advance(): void {
    const horizon = this.seconds + AHEAD_SECONDS;
    for (let note = this.waiting[0]; note && note.at < horizon; note = this.waiting[0]) {
      this.waiting.shift();
      // After a stall, what was missed is left out, not played all at once.
      const when = this.origin + note.at;
      if (when > this.context.currentTime) this.voices[note.voice](note, when);
    }
  }

  stop(): void {
    this.setVolume(0);
    setTimeout(() => this.fader.disconnect(), 15 * FADE_SECONDS * 1000);
  }
}
