import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { translator } from "../i18n/translate";
import { Icon } from "../ui/Icon";
import { IconButton } from "../ui/IconButton";
import { playEffect, setSpeaker } from "./effects/cue";
import { speak } from "./effects/speaker";
import messages from "./messages.json";
import { Player } from "./music/player";
import { onGesture, openOutput } from "./output";
import { effects, music, volume } from "./settings";
import "./sound.css";

const text = translator(messages);

const ID = "sound-panel";

export function SoundControl(): JSX.Element {
  const player = useMemo(() => new Player(), []);
  const opener = useRef<HTMLButtonElement>(null);
  useEffect(() => player.open(), [player]);
  useEffect(() => {
    setSpeaker(speak);
    return onGesture(
      () => opener.current?.parentElement ?? null,
      () => {
        // Safari opens the output only during a gesture, and a move's sound comes after it.
        if (effects.value === "on") openOutput();
        player.resume();
      },
    );
  }, [player]);

  const on = music.value === "on";
  const state = player.sounding.value ? "playing" : on ? "waiting" : "paused";
  const { theme, name } = player.piece;
  return (
    <>
      <button
        ref={opener}
        type="button"
        class={`icon-button ${state}`}
        popovertarget={ID}
        aria-label={text("sound")}
        title={text("sound")}
      >
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M9 17.5V6l11-2v11.5M9 10l11-2M9 17.5a2.5 2.5 0 1 0 0 .1M20 15.5a2.5 2.5 0 1 0 0 .1" />
          {!on && <path d="M3 3l19 19" />}
        </svg>
      </button>
      <section id={ID} popover="auto" aria-label={text("sound")}>
        <div class="sound-now">
          <p>
            <strong>{text(theme.name)}</strong> <span>{text(name)}</span>
          </p>
          <IconButton
            icon={on ? "pause" : "play"}
            label={text(on ? "pause" : "play")}
            onClick={() => (on ? player.pause() : player.play())}
          />
          <IconButton icon="last" label={text("next")} onClick={() => player.skip()} />
        </div>
        {state === "waiting" && (
          <button type="button" class="button" onClick={() => player.play()}>
            <Icon name="play" />
            {text("listen")}
          </button>
        )}
        <label>
          {text("volume")}
          <input
            type="range"
            step={5}
            value={volume.value}
            onInput={({ currentTarget }) => volume.set(currentTarget.valueAsNumber)}
          />
          <span aria-hidden="true">{text("percent", { volume: volume.value })}</span>
        </label>
        <label>
          {text("effects")}
          <input
            type="checkbox"
            checked={effects.value === "on"}
            onChange={({ currentTarget }) => {
              effects.set(currentTarget.checked ? "on" : "off");
              playEffect("stone");
            }}
          />
        </label>
      </section>
    </>
  );
}
