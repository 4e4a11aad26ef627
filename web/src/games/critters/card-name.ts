import { lookUp } from "../../i18n/translate";
import messages from "./messages.json";

export function cardName(name: string): string {
  return lookUp(messages, `card/${name}`) ?? name;
}
