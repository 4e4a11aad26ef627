import type { JSX } from "preact";
import { translator } from "../../../i18n/translate";
import { NameField } from "../../../online/NameField";
import { useBusy } from "../../../online/useBusy";
import { takeSeat } from "../moves";
import type { SeasonProps } from "../sitting";
import messages from "./messages.json";

const text = translator(messages);

export function Joining({ room }: Pick<SeasonProps, "room">): JSX.Element {
  const [busy, run] = useBusy();
  return (
    <form
      class="season-stack"
      onSubmit={(event) => {
        event.preventDefault();
        run((signal) => takeSeat(room, signal));
      }}
    >
      <NameField />
      <button type="submit" class="button primary" aria-disabled={busy}>
        {text("join")}
      </button>
    </form>
  );
}
