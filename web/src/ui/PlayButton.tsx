import type { JSX } from "preact";
import { translator } from "../i18n/translate";
import { IconButton } from "./IconButton";
import messages from "./messages.json";

const text = translator(messages);

/** Starts and pauses a replay or a moving picture. */
export function PlayButton({ playing, onClick }: { playing: boolean; onClick: () => void }): JSX.Element {
  const deed = playing ? "pause" : "play";
  return <IconButton icon={deed} label={text(deed)} onClick={onClick} />;
}
