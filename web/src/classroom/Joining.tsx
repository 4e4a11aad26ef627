import type { JSX } from "preact";
import { translator } from "../i18n/translate";
import { signIn } from "../online/connection";
import { NameField } from "../online/NameField";
import { useBusy } from "../online/useBusy";
import { pauseUnlessChosen } from "../sound/settings";
import { codeText } from "./code";
import messages from "./messages.json";
import type { ClassProps } from "./props";

const text = translator(messages);

export function Joining({ attendance, view }: ClassProps): JSX.Element {
  const [busy, run] = useBusy();
  return (
    <div class="card panel">
      <h1>{text("classNamed", { code: codeText(view.code) })}</h1>
      <p role="status">{text(view.locked ? "lockedOut" : attendance.removed.value ? "removed" : "giveName")}</p>
      {!view.locked && (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            run(async (signal) => {
              await signIn(signal);
              await attendance.send({ type: "join" }, signal);
              pauseUnlessChosen(); // or a room of thirty tablets would play thirty tunes
            });
          }}
        >
          <NameField />
          <button type="submit" class="button primary" aria-disabled={busy}>
            {text("join")}
          </button>
        </form>
      )}
    </div>
  );
}
