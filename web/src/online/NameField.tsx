import type { JSX } from "preact";
import { translator } from "../i18n/translate";
import { typedName } from "./connection";
import messages from "./messages.json";

const text = translator(messages);

const LONGEST_NAME = 32;

export function NameField(): JSX.Element {
  return (
    <label class="labelled">
      {text("yourName")}
      <input
        class="field"
        type="text"
        maxLength={LONGEST_NAME}
        autocomplete="nickname"
        value={typedName.value}
        onInput={({ currentTarget }) => {
          typedName.value = currentTarget.value;
        }}
      />
    </label>
  );
}
