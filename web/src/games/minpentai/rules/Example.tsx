import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { translator } from "../../../i18n/translate";
import { IconButton } from "../../../ui/IconButton";
import { useAnswer } from "../../../ui/useAnswer";
import { Picture } from "../board/Drawing";
import { sceneOf, scenesOf } from "../board/scene";
import { engine } from "../engine";
import { Playback } from "../run/playback";
import { CORNER, type Illustration } from "./illustrations";
import messages from "./messages.json";

const text = translator(messages);

/** A small board, on which the rules themselves play the example when asked. */
export function Example({ name, position, seat, steps }: Illustration): JSX.Element {
  const example = useAnswer(async (signal) => {
    const ask = (steps?: number) => engine.sandbox({ options: {}, position, seat: seat ?? null, steps }, signal);
    const [start, { view }] = await Promise.all([ask(), ask(steps)]);
    // The run's own first frame would pause for new pieces, and there are none.
    return { start, scenes: scenesOf(view, view.run ?? []).slice(1) };
  }, []).value;
  const playback = useMemo(() => example && new Playback([sceneOf(example.start.view), ...example.scenes]), [example]);
  useEffect(() => () => playback?.pause(), [playback]);
  // Most examples end on an empty board, so at rest it shows the start and the paths.
  const shown = playback?.playing.value
    ? playback.shown
    : playback && { scene: playback.scenes[0], plan: { paths: example?.start.paths } };
  return (
    <figure class={steps ? "mp-example corner" : "mp-example"}>
      <div>{shown && <Picture {...shown} crop={steps ? CORNER : undefined} />}</div>
      <figcaption>
        {text(name)}
        {steps && (
          <IconButton icon="play" label={text("play", { example: text(name) })} onClick={() => playback?.play()} />
        )}
      </figcaption>
    </figure>
  );
}
