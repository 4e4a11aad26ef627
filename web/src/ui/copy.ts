import { translator } from "../i18n/translate";
import { notice } from "../shell/notice";
import messages from "./messages.json";

const text = translator(messages);

/** Copies a field's text, and says so in the words of `done`. */
export function copyFrom(field: HTMLInputElement | HTMLTextAreaElement | null, done: () => string): void {
  field?.select();
  // navigator.clipboard needs a secure context, which a LAN lacks.
  const copied = document.execCommand("copy");
  notice.value = { text: copied ? done : () => text("copyByHand") };
}
