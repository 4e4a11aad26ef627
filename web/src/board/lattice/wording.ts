import { translator } from "../../i18n/translate";
import { AXIS_NAMES, type Slice } from "./crystal";
import messages from "./messages.json";

export const text = translator(messages);

export function layerName({ axis, level }: Slice): string {
  return `${AXIS_NAMES[axis]} = ${level}`;
}
