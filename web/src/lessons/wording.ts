import { translator } from "../i18n/translate";
import messages from "./messages.json";

/** What the lessons of every game say alike. */
export const lessonText = translator(messages);
