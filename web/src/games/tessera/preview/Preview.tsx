import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { translator } from "../../../i18n/translate";
import { IconButton } from "../../../ui/IconButton";
import { useStillness } from "../../../ui/motion";
import { useAnswer } from "../../../ui/useAnswer";
import type { GameRecord } from "../../../wire/game";
import { engine } from "../engine";
import { Screen } from "../Screen";
import { useReplay } from "../watch/useReplay";
import messages from "./messages.json";

const text = translator(messages);

const RUN = { seed: 1, count: 600 };
/** The snake has some length by now. It is also the tick that stays where motion is reduced. */
const FIRST_TICK = 130;
/** Every other frame of most screens. */
const REST_MS = 28;

/** The bot plays a run, over and over, while it is `inSight`. */
export default function Preview({ inSight }: { inSight: boolean }): JSX.Element | null {
  const record = useAnswer((signal) => engine.bot(RUN, signal), []).value;
  return record && <Loop record={record} inSight={inSight} />;
}

function Loop({ record, inSight }: { record: GameRecord; inSight: boolean }): JSX.Element {
  const replay = useReplay(record, FIRST_TICK);
  const still = useStillness();
  const [chosen, setChosen] = useState<boolean | null>(null);
  const wanted = chosen ?? !still;
  const playing = replay.playing.value;

  useEffect(() => {
    if (!wanted || !inSight) replay.pause();
    else if (!playing && !replay.failure.value) replay.play();
  }, [replay, wanted, inSight, playing]);

  return (
    <>
      <Screen reel={replay} look={{ view: "torus", zoom: 1, still }} restMs={REST_MS} label={text("preview")} />
      <IconButton
        icon={wanted ? "pause" : "play"}
        label={text(wanted ? "pause" : "play")}
        onClick={() => setChosen(!wanted)}
      />
    </>
  );
}
