import { signal } from "@preact/signals";
import { onStoredElsewhere, readStored, writeStored } from "../shell/storage";

interface Setting<Value> {
  readonly value: Value;
  set: (value: Value) => void;
}

/** A preference that open tabs share at once, since the tab that sounds may not be the one in which it is changed. */
function shared<Value extends string | number>(
  name: string,
  choices: readonly Value[],
  initial: Value,
): Setting<Value> {
  const key = `preference/${name}`;
  const stored = () => choices.find((choice) => String(choice) === readStored(key)) ?? initial;
  const current = signal(stored());
  const refresh = () => {
    current.value = stored();
  };
  onStoredElsewhere((written) => written === key && refresh());
  // A page that the back button revives has heard nothing meanwhile.
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());
  return {
    get value() {
      return current.value;
    },
    set(value) {
      writeStored(key, String(value));
      current.value = value;
    },
  };
}

export const music = shared("music", ["on", "paused"], "on");
export const effects = shared("effects", ["on", "off"], "on");
/** Of the music, in per cent. */
export const volume = shared<number>("volume", [...Array(101).keys()], 30);

/** Pauses the music, unless the listener has ever played or paused it. */
export function pauseUnlessChosen(): void {
  if (readStored("preference/music") === null) music.set("paused");
}
