import { effect, signal, untracked } from "@preact/signals";
import { onStoredElsewhere, readStored, writeStored } from "../../shell/storage";
import { openOutput } from "../output";
import { music, volume } from "../settings";
import { pieceNamed } from "./pieces";
import { type Place, placeAfter, readPlace } from "./playlist";
import { ADVANCE_SECONDS, Rendition } from "./rendition";
import type { Piece } from "./score";

const PLACE = "music/place";
/** Names the tab that last began to play. Any other falls silent. */
const TAB = "music/tab";

/** Not Math.random, from which games draw their seeds: whether music plays must not change a seeded game. */
function random(): number {
  return (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) / 2 ** 32;
}

/** Plays the pieces one after another, in whichever of the browser's tabs was last opened or used. */
export class Player {
  readonly sounding = signal(false);
  private readonly place = signal(readPlace(readStored(PLACE)) ?? placeAfter({ round: [], seconds: 0 }, random));
  private readonly tab = String(random());
  private rendition: Rendition | null = null;
  private timer: ReturnType<typeof setInterval> | undefined;

  get piece(): Piece {
    return pieceNamed(this.place.value.round[0]);
  }

  /** Starts, if it may, and follows the settings and the other tabs. Returns what closes it. */
  open(): () => void {
    const leave = () => this.stop();
    addEventListener("pagehide", leave);
    const stops = [
      effect(() => {
        if (music.value === "paused") untracked(leave);
      }),
      effect(() => {
        const level = volume.value / 100;
        this.rendition?.setVolume(level);
      }),
      onStoredElsewhere((key) => {
        if (key === TAB && readStored(TAB) !== this.tab) this.silence();
        if (key === PLACE && !this.rendition) this.recall();
      }),
    ];
    if (!document.hidden) this.resume();
    return () => {
      removeEventListener("pagehide", leave);
      for (const stop of stops) stop();
      leave();
    };
  }

  /** Plays on, unless the listener has paused or the browser forbids it. */
  resume(): void {
    const context = music.value === "on" && openOutput();
    if (!context || this.rendition) return;
    writeStored(TAB, this.tab);
    this.rendition = new Rendition(context, this.piece, this.place.value.seconds);
    this.rendition.setVolume(volume.value / 100);
    this.timer = setInterval(() => this.advance(), ADVANCE_SECONDS * 1000);
    this.sounding.value = true;
    this.advance();
  }

  play(): void {
    music.set("on");
    this.resume();
  }

  pause(): void {
    music.set("paused");
  }

  /** Goes to the next piece. If paused, it stays so. */
  skip(): void {
    this.silence();
    this.keep(placeAfter(this.place.value, random));
    this.resume();
  }

  private advance(): void {
    if (this.rendition?.over) this.skip();
    else {
      this.rendition?.advance();
      this.keepPresent();
    }
  }

  private stop(): void {
    this.keepPresent();
    this.silence();
  }

  private silence(): void {
    clearInterval(this.timer);
    this.rendition?.stop();
    this.rendition = null;
    this.sounding.value = false;
  }

  private keepPresent(): void {
    if (this.rendition) this.keep({ ...this.place.value, seconds: this.rendition.seconds });
  }

  private keep(place: Place): void {
    this.place.value = place;
    writeStored(PLACE, JSON.stringify(place));
  }

  private recall(): void {
    this.place.value = readPlace(readStored(PLACE)) ?? this.place.value;
  }
}
