import { translator } from "../../../i18n/translate";
import shared from "../messages.json";
import messages from "./messages.json";

export const text = translator({ ...shared, ...messages });
