import type { JSX } from "preact";
import { translator } from "../../../i18n/translate";
import { IconButton } from "../../../ui/IconButton";
import { PlayButton } from "../../../ui/PlayButton";
import type { Playback } from "../run/playback";
import messages from "./messages.json";

const text = translator(messages);

export function Scrubber({ playback }: { playback: Playback }): JSX.Element {
  const [index, playing] = [playback.index.value, playback.playing.value];
  const { step, opensRun } = playback.scene;
  return (
    <div class="mp-row mp-scrubber">
      <PlayButton playing={playing} onClick={() => (playing ? playback.pause() : playback.play())} />
      <input
        type="range"
        min={0}
        max={playback.last}
        value={index}
        aria-label={text("scrub")}
        aria-valuetext={text(opensRun ? "atPlacing" : "atStep", { step })}
        onInput={({ currentTarget }) => playback.goTo(currentTarget.valueAsNumber)}
      />
      <IconButton
        icon="previous"
        label={text("previous")}
        disabled={index === 0}
        onClick={() => playback.goTo(index - 1)}
      />
      <IconButton
        icon="next"
        label={text("next")}
        disabled={index === playback.last}
        onClick={() => playback.goTo(index + 1)}
      />
    </div>
  );
}
