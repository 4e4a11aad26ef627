import { translator } from "../../../../i18n/translate";
import messages from "./messages.json";

export const text = translator(messages);
