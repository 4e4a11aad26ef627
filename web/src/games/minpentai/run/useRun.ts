import { useEffect, useMemo, useRef } from "preact/hooks";
import { wantsStillness } from "../../../ui/motion";
import { useKeyDown } from "../../../ui/useKeyDown";
import type { Piece, View } from "../../../wire/minpentai";
import type { Shown } from "../board/Drawing";
import { fallenIn, sceneOf, scenesOf } from "../board/scene";
import { Playback } from "./playback";
import { useEndSound } from "./sounds";

export interface Run {
  /** A moment of the run while it plays, and otherwise the view itself. */
  shown: Shown;
  playing: boolean;
  /** The towers that were seen to fall in it. */
  fallen: readonly Piece[];
  skip: () => void;
  /** Null if the view has no run. */
  again: (() => void) | null;
}

/**
 * Plays a view's run whenever the view has moved on by just that run, so not on a reload or after going back.
 * Where motion is reduced it plays only when asked to. Escape skips it.
 * A run that no turn began has no new pieces to pause on.
 */
export function useRun(view: View, beganWithTurn = true): Run {
  const stepBefore = useRef(view.step);
  const content = useMemo(() => JSON.stringify(view), [view]);
  const [still, playback, fallen] = useMemo(() => {
    const [first, ...rest] = scenesOf(view, view.run ?? []);
    const playback = first && new Playback([{ ...first, opensRun: beganWithTurn }, ...rest]);
    const isNew = first?.step === stepBefore.current && view.step > first.step;
    stepBefore.current = view.step;
    // Starting at once, and not in an effect, keeps the outcome from showing first.
    if (isNew && !wantsStillness()) playback?.play();
    return [sceneOf(view), playback, fallenIn(playback?.scenes ?? [])];
  }, [content]);
  const skip = () => playback?.goTo(playback.last);

  useKeyDown(({ key }) => key === "Escape" && skip());
  useEffect(() => () => playback?.pause(), [playback]);

  const playing = playback?.playing.value ?? false;
  useEndSound(Boolean(view.result), playing);
  return {
    shown: playback && playing ? playback.shown : { scene: still },
    playing,
    fallen,
    skip,
    again: playback ? () => playback.play() : null,
  };
}
