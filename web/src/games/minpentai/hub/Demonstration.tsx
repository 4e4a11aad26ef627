import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { translator } from "../../../i18n/translate";
import { wantsStillness } from "../../../ui/motion";
import { PlayButton } from "../../../ui/PlayButton";
import { useAnswer } from "../../../ui/useAnswer";
import type { GameRecord } from "../../../wire/game";
import { Picture } from "../board/Drawing";
import type { Scene } from "../board/scene";
import { engine } from "../engine";
import { Playback } from "../run/playback";
import { reelOf } from "../watch/reel";
import match from "./match.json";
import messages from "./messages.json";

const text = translator(messages);

/** The board before the rules have loaded. */
const NIGHT: Scene = {
  field: { width: 15, height: 10, wrap: false, rocks: [], seats: 2 },
  step: 0,
  standing: [],
  gliders: [],
  marks: [],
  sight: [],
  out: [],
  hits: [],
  opensRun: false,
};

/** The scene to begin on, which is also the one that stays where motion is reduced. */
const FIRST_SCENE = 16;

/** A match between two of the computer's players, as Cyan saw it, over and over. */
export function Demonstration(): JSX.Element {
  const film = useAnswer((signal) => engine.film({ record: match as GameRecord, seat: 0 }, signal), []).value;
  const playback = useMemo(() => {
    const made = new Playback(film ? reelOf(film).scenes : [NIGHT]);
    made.goTo(FIRST_SCENE);
    return made;
  }, [film]);
  const [wanted, setWanted] = useState(() => !wantsStillness());
  const playing = playback.playing.value;

  useEffect(() => {
    if (!wanted) playback.pause();
    else if (film && !playing) playback.play();
  }, [playback, wanted, playing]);
  useEffect(() => () => playback.pause(), [playback]);

  return (
    <figure class="mp-demonstration">
      <Picture {...playback.shown} />
      <figcaption>
        {text("demonstration")}
        <PlayButton playing={wanted} onClick={() => setWanted(!wanted)} />
      </figcaption>
    </figure>
  );
}
