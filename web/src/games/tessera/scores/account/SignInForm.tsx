import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { translator } from "../../../../i18n/translate";
import { refusedWith } from "../../../../rules/refusal";
import type { RunRequest } from "../../../../wire/api";
import { Failure } from "./Failure";
import { HandleField } from "./HandleField";
import messages from "./messages.json";
import { signIn, status } from "./session";
import { keepUnsent } from "./unsent";
import { useAttempt } from "./useAttempt";

const text = translator(messages);

interface Props {
  returnTo: string;
  /** Is posted once the player is back. */
  run?: RunRequest;
}

export function SignInForm({ returnTo, run }: Props): JSX.Element {
  const [handle, setHandle] = useState("");
  const attempt = useAttempt();
  if (status.value?.canSignIn === false) return <NotHere />;

  function submit(event: Event): void {
    event.preventDefault();
    attempt.run(async () => {
      if (run && !keepUnsent(run)) throw refusedWith("not_kept");
      await signIn(handle, returnTo);
    });
  }

  return (
    <form class="sign-in" onSubmit={submit}>
      <HandleField value={handle} onChange={setHandle} takesFocus={run !== undefined} />
      <button type="submit" class="button primary" aria-disabled={attempt.busy}>
        {text(run ? "signInAndPost" : "signIn")}
      </button>
      <Failure of={attempt.failure} />
      <p class="account-note">{text("scope")}</p>
    </form>
  );
}

/** OAuth returns only to a public https address or to 127.0.0.1. */
function NotHere(): JSX.Element {
  if (location.hostname !== "localhost") return <p class="account-note">{text("notHere")}</p>;
  const there = new URL(location.href);
  there.hostname = "127.0.0.1";
  return (
    <p class="account-note">
      {text("notByName")} <a href={there.href}>{there.host}</a>
    </p>
  );
}
