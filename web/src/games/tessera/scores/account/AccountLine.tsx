import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { translator } from "../../../../i18n/translate";
import { refusedWith } from "../../../../rules/refusal";
import { href, path, query, replaceUrl } from "../../../../shell/router";
import { Failure } from "./Failure";
import messages from "./messages.json";
import { SignInForm } from "./SignInForm";
import { account, loadStatus, nameOf, post, signOut, status } from "./session";
import { forgetUnsent, unsent } from "./unsent";
import { useAttempt } from "./useAttempt";
import "./account.css";

const text = translator(messages);

/** The server adds it to the page at which a failed sign-in ends. */
const ERROR_PARAMETER = "signInError";

function thisPage(): string {
  return href(path.value, Object.fromEntries([...query.value].filter(([name]) => name !== ERROR_PARAMETER)));
}

/** Who is signed in, or the way to do so. It posts the unsent runs, and calls `onPosted` after each. */
export function AccountLine({ onPosted }: { onPosted: () => void }): JSX.Element {
  const attempt = useAttempt();
  const [posted, setPosted] = useState(false);
  const [who, waiting] = [account.value, attempt.busy ? [] : unsent()];

  async function catchUp(): Promise<void> {
    const code = query.value.get(ERROR_PARAMETER);
    if (code) replaceUrl(thisPage());
    await loadStatus();
    if (code) throw refusedWith(code);
    for (const run of account.value ? unsent() : []) {
      await post(run);
      setPosted(true);
      onPosted();
    }
  }
  useEffect(() => attempt.run(catchUp), []);

  const act = (label: "retry" | "discard" | "signOut", work: () => Promise<void>) => (
    <button type="button" class="button" aria-disabled={attempt.busy} onClick={() => attempt.run(work)}>
      {text(label)}
    </button>
  );

  return (
    <section class="account" aria-label={text("account")}>
      {who && (
        <div class="account-row">
          <p>{text("signedInAs", { name: nameOf(who) })}</p>
          {act("signOut", signOut)}
        </div>
      )}
      <Failure of={attempt.failure} />
      {status.value && !who && <SignInForm returnTo={thisPage()} />}
      <p role="status">{who && (attempt.busy && unsent().length > 0 ? text("posting") : posted && text("posted"))}</p>
      {status.value && waiting.length > 0 && (
        <div class="account-row">
          <p>{text(who ? "unsent" : "unsentUntilSignIn", { count: waiting.length })}</p>
          {who && act("retry", catchUp)}
          {act("discard", async () => waiting.forEach(forgetUnsent))}
        </div>
      )}
    </section>
  );
}
