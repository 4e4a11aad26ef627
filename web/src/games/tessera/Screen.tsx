import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { theme } from "../../shell/theme";
import { useAnswer } from "../../ui/useAnswer";
import { useSize } from "../../ui/useSize";
import { engine } from "./engine";
import { type Look, Painter } from "./paint/painter";
import type { Reel } from "./reel";
import { sceneOf } from "./scene";
import "./screen.css";

interface Props {
  reel: Reel;
  look: Look;
  label: string;
  /** How many times faster than life the reel runs. */
  speed?: number;
  /** The least time between two paintings, where smoothness matters less than the battery. */
  restMs?: number;
}

/** Runs a reel and draws it, filling its parent. While nothing moves it asks for no frames. */
export function Screen({ reel, look, label, speed = 1, restMs = 0 }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(canvas);
  const tile = useAnswer((signal) => engine.tile({}, signal), [reel.failure.value]).value;
  const painter = useMemo(
    () => canvas.current && size && tile && new Painter(canvas.current, size, tile),
    [size, tile, theme.value],
  );

  useEffect(() => {
    if (!painter) return;
    let request = 0;
    let last: number | null = null;
    const draw = (time: number) => {
      const ms = time - (last ?? time);
      if (last === null || ms >= restMs) {
        last = time;
        const moment = reel.advance(ms * speed);
        const sliding = moment && painter.paint(sceneOf(moment), look, ms * speed);
        if (!sliding && !reel.playing.peek()) last = null;
      }
      request = last === null ? 0 : requestAnimationFrame(draw);
    };
    const stopWaking = effect(() => {
      const [view] = [reel.view.value, reel.playing.value]; // a change to either wakes it
      if (view) request ||= requestAnimationFrame(draw);
    });
    return () => {
      stopWaking();
      cancelAnimationFrame(request);
    };
  }, [painter, reel, look.view, look.zoom, look.still, speed, restMs]);

  return <canvas ref={canvas} class="tessera-screen" role="img" aria-label={label} />;
}
