import type { JSX } from "preact";
import { translator } from "../../i18n/translate";
import { IconButton } from "../../ui/IconButton";
import messages from "./messages.json";
import { Slider } from "./Slider";
import type { World } from "./world";
import "./controls.css";

const text = translator(messages);

interface Props {
  generation: number;
  min: number;
  max: number;
  direction: -1 | 0 | 1;
  goTo: (generation: number) => void;
  play: (direction: -1 | 1) => void;
  pause: () => void;
}

/** Plays, steps and scrubs time, in either direction. */
export function Transport({ generation, min, max, direction, goTo, play, pause }: Props): JSX.Element {
  const player = (way: -1 | 1, icon: "play" | "rewind") =>
    direction === way ? (
      <IconButton icon="pause" label={text("pause")} onClick={pause} />
    ) : (
      <IconButton icon={icon} label={text(icon)} onClick={() => play(way)} />
    );
  return (
    <div class="critters-transport">
      <div>
        <IconButton icon="previous" label={text("stepBack")} onClick={() => goTo(generation - 1)} />
        {player(-1, "rewind")}
        {player(1, "play")}
        <IconButton icon="next" label={text("stepOn")} onClick={() => goTo(generation + 1)} />
      </div>
      <Slider label={text("generation")} value={generation} min={min} max={max} onChange={goTo} />
    </div>
  );
}

/** A jump of more generations may take long enough to want a pause button. */
const FAR = 1000;

export function transportOf(world: World): Omit<Props, "min" | "max"> {
  const ahead = world.target.value - (world.board.value?.generation ?? 0);
  return {
    generation: world.target.value,
    direction: world.direction.value || (ahead > FAR ? 1 : ahead < -FAR ? -1 : 0),
    goTo: (generation) => world.goTo(generation),
    play: (direction) => world.play(direction),
    pause: () => world.pause(),
  };
}
