import type { JSX } from "preact";
import { translator } from "../../../i18n/translate";
import { type SeasonProps, titleOf } from "../sitting";
import messages from "./messages.json";
import { Onward } from "./Onward";

const text = translator(messages);

export function CalledOff({ room, sitting }: SeasonProps): JSX.Element {
  return (
    <div class="plain-page">
      <h1>{titleOf(sitting)}</h1>
      <p role="status">{text("closed")}</p>
      <Onward room={room} sitting={sitting} />
    </div>
  );
}
